#pragma once

#include <algorithm>

namespace lemmacheck {

inline constexpr int kLargestSize = 5000;

// Dimensions or numbers of vertices: {min}, {min, max} or {min, max, reach}. `min` is part of the
// hypothesis. The others are budgets: a larger graph from a file is checked all the same.
// Only {n, n} means that size and no other.
struct Sizes {
  int min = 1;
  int max = 0;    // of random cases, most of which are far smaller
  int reach = 0;  // how far `lemmacheck search` may grow a case; `max`, if only that is given

  // With a generator's own limits, where no `max` is given.
  Sizes or_up_to(int usual_max, int usual_reach) const {
    return max != 0 ? *this : Sizes{min, std::max(usual_max, 2 * min), usual_reach};
  }
};

}  // namespace lemmacheck
