#include <algorithm>
#include <utility>

#include "harness/domain/combinators.hpp"
#include "harness/domain/product_chapters.hpp"

namespace lemmacheck {
namespace {

Signature types_of(const std::vector<DomainPointer>& factors) {
  Signature types;
  for (const DomainPointer& factor : factors)
    types.insert(types.end(), factor->types().begin(), factor->types().end());
  return types;
}

class ProductDomain final : public Domain {
 public:
  explicit ProductDomain(std::vector<DomainPointer> factors)
      : Domain(types_of(factors)), factors_(std::move(factors)) {}

  Specimen draw(Random& random, const Range& range) const override {
    return *assembled([&](const Domain& factor) { return factor.draw(random, range); });
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (factors_.empty()) return std::nullopt;
    std::vector<Specimen> parts = specimen.parts;
    bool has_moved = false;
    // Usually one factor moves; sometimes more, for inputs that have to change together.
    do {
      const int i = random.below(static_cast<int>(factors_.size()));
      std::optional<Specimen> moved = factors_[i]->move(parts[i], random);
      has_moved = has_moved || moved;
      if (moved) parts[i] = std::move(*moved);
    } while (random.coin(0.2));
    return has_moved ? std::optional(joined(std::move(parts))) : std::nullopt;
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    for (std::size_t i = 0; i < factors_.size(); ++i) {
      const auto with_part = [&](Specimen part) {
        std::vector<Specimen> parts = specimen.parts;
        parts[i] = std::move(part);
        return offer(joined(std::move(parts)));
      };
      if (factors_[i]->shrink(specimen.parts[i], with_part)) return true;
    }
    return false;
  }

  std::optional<Specimen> adopt(Input input) const override {
    auto end = input.begin();
    return assembled([&](const Domain& factor) {
      const auto begin = std::exchange(end, end + std::ssize(factor.types()));
      return factor.adopt(Input(begin, end));
    });
  }

  bool knows_its_class() const override {
    return std::ranges::all_of(factors_, &Domain::knows_its_class);
  }

  std::vector<Chapter> small_cases() const override {
    std::vector<std::vector<Chapter>> lists;
    lists.reserve(factors_.size());
    for (const DomainPointer& factor : factors_) lists.push_back(factor->small_cases());
    return product_of_chapters(lists,
                               [this](std::vector<std::optional<Specimen>> parts, Random& random) {
                                 auto part = parts.begin();
                                 return assembled([&](const Domain& factor) {
                                   std::optional<Specimen>& listed = *part++;
                                   return listed ? std::move(*listed) : factor.draw(random, {});
                                 });
                               });
  }

  std::optional<GraphFamily> graphs() const override {
    const auto host = host_of_graph();
    return host == factors_.end() ? std::nullopt : (*host)->graphs();
  }

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    const auto host = host_of_graph();
    std::optional<Specimen> guest =
        host == factors_.end() ? std::nullopt : (*host)->around(graph, random);
    if (!guest) return std::nullopt;
    auto place = factors_.begin();
    return assembled([&](const Domain& factor) {
      return place++ == host ? std::move(*guest) : factor.draw(random, {});
    });
  }

  void write_recipe(const Specimen& specimen, RecipeWriter& writer) const override {
    for (std::size_t i = 0; i < factors_.size(); ++i)
      factors_[i]->write_recipe(specimen.parts[i], writer);
  }

  std::optional<Specimen> from_recipe(RecipeReader& recipe) const override {
    return assembled([&](const Domain& factor) { return factor.from_recipe(recipe); });
  }

  Input rebuilt(const Specimen& specimen) const override {
    Input all;
    for (std::size_t i = 0; i < factors_.size(); ++i)
      std::ranges::move(factors_[i]->rebuilt(specimen.parts[i]), std::back_inserter(all));
    return all;
  }

  std::optional<Sizes> sizes() const override {
    std::optional<Sizes> common;
    for (const DomainPointer& factor : factors_) {
      const std::optional<Sizes> own = factor->sizes();
      if (!own) continue;
      common = !common ? *own
                       : Sizes{std::max(common->min, own->min), std::min(common->max, own->max),
                               std::min(common->reach, own->reach)};
    }
    return common;
  }

  DomainPointer at_size(int size) const override {
    std::vector<DomainPointer> factors;
    factors.reserve(factors_.size());
    for (const DomainPointer& factor : factors_) factors.push_back(factor->at_size(size));
    return product_domain(std::move(factors));
  }

 private:
  std::vector<DomainPointer>::const_iterator host_of_graph() const {
    return std::ranges::find_if(factors_,
                                [](const auto& factor) { return factor->graphs().has_value(); });
  }

  Specimen joined(std::vector<Specimen> parts) const {
    Input input;
    input.reserve(types().size());
    for (const Specimen& part : parts)
      input.insert(input.end(), part.input.begin(), part.input.end());
    return {std::move(input), std::move(parts)};
  }

  template <class PartOf>
  std::optional<Specimen> assembled(const PartOf& part_of) const {
    std::vector<Specimen> parts;
    parts.reserve(factors_.size());
    for (const DomainPointer& factor : factors_) {
      std::optional<Specimen> part = part_of(*factor);
      if (!part) return std::nullopt;
      parts.push_back(std::move(*part));
    }
    return joined(std::move(parts));
  }

  std::vector<DomainPointer> factors_;
};

}  // namespace

DomainPointer product_domain(std::vector<DomainPointer> factors) {
  if (factors.size() == 1) return factors.front();
  return std::make_shared<ProductDomain>(std::move(factors));
}

}  // namespace lemmacheck
