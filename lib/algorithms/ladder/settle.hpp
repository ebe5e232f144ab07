#pragma once

#include <optional>
#include <string>

#include "algorithms/numeric/matrix.hpp"

// What the precise and the exact rung can tell beyond the doubles. Call these on those rungs only.
namespace lemmacheck::ladder {

struct Settlement {
  enum class Order { kLess, kEqual, kGreater, kOpen, kUndefined };

  Order order = Order::kOpen;
  // (left − right)/max(|left|, |right|), if they are ordered and that is known to three digits.
  std::optional<double> relative_difference;
  // Of an open one: the two widths over the size of the sides. Where both may be zero, or one
  // is from the general solver, over the size of the terms that they are made of.
  double looseness = 0;
  const char* cause = nullptr;
  bool is_past_limit = false;  // of size; the cause names it
};

// Also narrows both sides to the doubles around what it found.
Settlement settle(Interval& left, Interval& right);

// The doubles around the number's ball.
Interval narrowed(const Interval& x);
// Its leading digits, also beyond the range of doubles. Nothing if few are known.
std::optional<std::string> digits_of(const Interval& x);

}  // namespace lemmacheck::ladder
