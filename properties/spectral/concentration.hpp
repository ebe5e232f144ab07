#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// What ‖A − E A‖ stays below, except with probability δ. The bare √n of the lecture's (1 + o(1))√n
// is exceeded by about one G(500, 1/2) in seven.
inline Interval deviation_bound(int n, const Interval& delta) {
  return sqrt(Interval(n)) + sqrt(log(2 * n / delta));
}

}  // namespace lemmacheck
