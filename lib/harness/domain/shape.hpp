#pragma once

#include "harness/domain/domain.hpp"

namespace lemmacheck {

// A class of values that have a size n and are indexed by 0, …, n − 1.
class Shape {
 public:
  virtual ~Shape() = default;

  virtual const ValueType& type() const = 0;
  virtual Value draw(int size, Random& random) const = 0;
  // One of the values at which lemmas break. It need not be a member.
  virtual Value corner(int size, Random& random) const { return draw(size, random); }
  // A neighbour of the same size. Like the next four, it need not be a member.
  virtual Value moved(const Value& value, int size, Random& random) const = 0;
  // With a new last index, modelled on an old one.
  virtual Value grown(const Value& value, int size, int model, Random& random) const = 0;
  // On the kept indices alone, renumbered.
  virtual Value restricted(const Value& value, const std::vector<int>& kept) const = 0;
  // A value of this size that is not a member, brought nearer to the class.
  virtual Value fitted(const Value& value, const Refit& /*how*/) const { return value; }
  // Offers simpler values of the same size until one is taken, and says whether one was.
  virtual bool simplify(const Value& value, const std::function<bool(Value)>& offer) const = 0;
  virtual bool admits(const Value& value, int size) const = 0;

  // The simplest values of that size, members or not, if they can be listed.
  virtual std::optional<Chapter> simplest(int /*size*/) const { return std::nullopt; }
  virtual std::optional<GraphClass> graph_class() const { return std::nullopt; }
  virtual std::optional<Chart> chart_at(const Value& /*value*/, Random& /*random*/) const {
    return std::nullopt;
  }
};

using ShapePointer = std::shared_ptr<const Shape>;

// The members of that one size.
DomainPointer shape_domain(ShapePointer shape, int size);

}  // namespace lemmacheck
