#pragma once

#include "harness/generators/sizes.hpp"
#include "harness/generators/source.hpp"

namespace lemmacheck {

inline constexpr int kLargestSize = 5000;

// A class of values that have a size n and are indexed by 0, …, n − 1.
class Shape {
 public:
  virtual ~Shape() = default;

  virtual Value draw(int size, Random& random) const = 0;
  // A neighbour of the same size. Like the next three, it need not be a member.
  virtual Value moved(const Value& value, int size, Random& random) const = 0;
  // With a new last index, modelled on an old one.
  virtual Value grown(const Value& value, int size, int model, Random& random) const = 0;
  // On the kept indices alone, renumbered.
  virtual Value restricted(const Value& value, const std::vector<int>& kept) const = 0;
  // Offers simpler values of the same size until one is taken, and says whether one was.
  virtual bool simplify(const Value& value, const std::function<bool(Value)>& offer) const = 0;
  virtual bool admits(const Value& value, int size) const = 0;
};

using ShapePointer = std::shared_ptr<const Shape>;

// One value of each shape, all of one size.
class SizedSource : public Source {
 public:
  SizedSource(std::vector<ShapePointer> shapes, Sizes sizes);

  int arity() const override { return static_cast<int>(shapes_.size()); }
  Specimen draw(Random& random) const override;
  Specimen start(Random& random, Range range) const override;
  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override;
  bool shrink(const Specimen& specimen, const Offer& offer) const override;
  std::optional<Specimen> adopt(Input input) const override;
  std::optional<Specimen> around(const Graph& graph, Random& random) const override;

  const std::vector<ShapePointer>& shapes() const { return shapes_; }
  const Sizes& sizes() const { return sizes_; }

 protected:
  struct State {
    int size;
    int ceiling;  // moves grow no further
  };

  int greatest_size(Range range) const;
  int draw_size(int greatest, Random& random) const;
  virtual Input draw_input(int size, Random& random) const;
  virtual bool admits(const Input& input, int size) const;
  std::optional<Specimen> member(Input input, State state) const;
  // Offers a candidate on the kept indices of the whole, if there is one.
  static bool offer_part(const Specimen& whole, const std::vector<int>& kept,
                         std::optional<Specimen> candidate, const Offer& offer);

 private:
  std::optional<Specimen> try_move(const Input& input, State state, Random& random) const;
  std::optional<Specimen> restricted(const Input& input, State state,
                                     const std::vector<int>& kept) const;

  std::vector<ShapePointer> shapes_;
  Sizes sizes_;
};

// A faulty source unless 1 ≤ min ≤ max ≤ 5000; otherwise `source`.
SourcePointer with_valid_sizes(std::shared_ptr<const SizedSource> source);

}  // namespace lemmacheck
