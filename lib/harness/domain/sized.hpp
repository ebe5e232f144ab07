#pragma once

#include "harness/domain/shape.hpp"

namespace lemmacheck {

// The union of one domain for each size. It draws a size, and its moves and shrinks add and drop
// indices by refitting the recipe. Its specimens are those of the domain of their size.
class SizedDomain : public Domain {
 public:
  using OfSize = std::function<DomainPointer(int)>;

  SizedDomain(Signature types, Sizes sizes, OfSize of_size);
  SizedDomain(const ShapePointer& shape, Sizes sizes);

  Specimen draw(Random& random, const Range& range) const override;
  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override;
  bool shrink(const Specimen& specimen, const Offer& offer) const override;
  std::optional<Specimen> adopt(Input input) const override;
  bool knows_its_class() const override { return at_size(sizes_.min)->knows_its_class(); }
  std::vector<Chapter> small_cases() const override;
  std::optional<GraphFamily> graphs() const override;
  std::optional<Specimen> around(const Graph& graph, Random& random) const override;
  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override;
  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override;
  Input rebuilt(const Specimen& specimen) const override;
  std::optional<Sizes> sizes() const override { return sizes_; }
  DomainPointer at_size(int size) const override;

 protected:
  // A larger size than the greatest is in the class too, unless there is only one.
  bool allows(int size) const;
  std::optional<Specimen> with_size(std::optional<Specimen> specimen, int size, int ceiling) const;
  // Offers a candidate on the kept indices of the whole, if there is one.
  static bool offer_part(const Specimen& whole, const std::vector<int>& kept,
                         std::optional<Specimen> candidate, const Offer& offer);

 private:
  // As at_size(), without a count of owners for threads to contend over.
  DomainPointer borrowed(int size) const;
  int draw_size(int greatest, Random& random) const;
  std::optional<Specimen> try_move(const Specimen& specimen, Random& random) const;
  std::optional<Specimen> resized(const Specimen& specimen, int size, Refit how) const;
  std::optional<Specimen> restricted(const Specimen& specimen, const std::vector<int>& kept) const;

  Sizes sizes_;
  OfSize of_size_;
  std::vector<DomainPointer> smallest_;  // from the least size on
};

// A faulty domain unless 1 ≤ min ≤ max ≤ 5000; otherwise `domain`.
DomainPointer with_valid_sizes(const std::shared_ptr<const SizedDomain>& domain);

}  // namespace lemmacheck
