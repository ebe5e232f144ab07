#pragma once

#include "harness/search/budget.hpp"

namespace lemmacheck {

struct Scouting {
  Tally tally;  // of its samples, which refute nothing
  // The points with the most failures for their bound, if those are too many. At most
  // kMostSuspects.
  std::vector<Specimen> suspects;

  static constexpr int kMostSuspects = 2;
};

// Looks for parameters at which a probabilistic claim fails too often: among corners and random
// points, then near the best of them, and at last by giving ever more samples to ever fewer points.
// Each round has its own random numbers.
Scouting scout(const ClaimDefinition& claim, const Budget& budget, std::int64_t round,
               const RunOptions& options);

}  // namespace lemmacheck
