#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// min ‖±x − 1_K‖² for the multiple x of `direction` that has ‖x‖² = k.
inline Interval squared_distance_to_indicator(const Vector& direction, const VertexSet& set) {
  const Vector x = sqrt(Interval(set.size())) * normalized(direction);
  const Vector indicator = Vector::indicator(x.size(), set);
  return min(squared_norm(x - indicator), squared_norm(x + indicator));
}

// The members of K that are not in I.
inline int missed_by(const VertexSet& candidates, const VertexSet& set) {
  return static_cast<int>(std::ranges::count_if(
      set, [&](int v) { return !std::ranges::binary_search(candidates, v); }));
}

// The most members of K that the k largest |x_v| miss: ties go to the outsiders, who come first.
inline int most_missed(const Vector& x, const VertexSet& set) {
  VertexSet order = outside(set, x.size());
  const int outsiders = static_cast<int>(order.size());
  order.insert(order.end(), set.begin(), set.end());
  const VertexSet top = largest_entries(x.midpoint()(order), static_cast<int>(set.size()));
  return static_cast<int>(std::ranges::count_if(top, [&](int place) { return place < outsiders; }));
}

}  // namespace lemmacheck
