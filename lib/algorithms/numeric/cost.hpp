#pragma once

#include <cstdint>

namespace lemmacheck {

// What the library has computed for this thread. It is counted from sizes and steps, so it is the
// same in every run, and budgets can rest on it. The unit is about a nanosecond.
inline constinit thread_local std::int64_t cost_so_far = 0;

inline void add_cost(std::int64_t cost) { cost_so_far += cost; }

// Of a dense factorisation of that order, with these weights for n² and n³.
inline void add_dense_cost(std::int64_t order, double of_square, double of_cube) {
  const auto n = static_cast<double>(order);
  add_cost(static_cast<std::int64_t>(n * n * (of_square + of_cube * n)));
}

}  // namespace lemmacheck
