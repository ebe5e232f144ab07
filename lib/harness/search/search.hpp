#pragma once

#include <limits>

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"

namespace lemmacheck {

struct SearchBudget {
  // With the first two limits alone, the search is the same on any machine and any number of
  // threads.
  std::int64_t evaluations = std::numeric_limits<std::int64_t>::max();
  double cost = std::numeric_limits<double>::infinity();  // see numeric/cost.hpp
  double seconds = std::numeric_limits<double>::infinity();
  Range range{.farthest = kLargestSize};
  // Without moves, every case is a fresh draw: the baseline that the search is measured against.
  bool use_moves = true;
};

// Climbs the margin until a case violates the claim. It is a series of walks by the Metropolis
// rule, each with its own start, temperature, patience and scale, since no one setting suits all
// claims. Where the
// inputs have real coordinates, half of them begin with the optimiser. It sees only the generator's
// moves and the outcome of each case.
Tally run_search(const ClaimDefinition& claim, const SearchBudget& budget,
                 const RunOptions& options);

}  // namespace lemmacheck
