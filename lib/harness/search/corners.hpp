#pragma once

#include "harness/search/budget.hpp"

namespace lemmacheck {

// The ends of ranges and the values at which lemmas break, in random combinations.
Tally run_corners(const ClaimDefinition& claim, const Budget& budget, const RunOptions& options);

struct Expedition {
  Tally tally;
  // The greatest size at which a case is cheap enough for a search.
  int farthest = 0;
};

// A few structured and random cases at each of some sizes above `size`, up to the limit of reach or
// until one case is too slow.
Expedition run_large_cases(const ClaimDefinition& claim, int size, const Budget& budget,
                           const RunOptions& options);

}  // namespace lemmacheck
