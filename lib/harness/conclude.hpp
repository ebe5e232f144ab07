#pragma once

#include "harness/options.hpp"
#include "harness/shrink.hpp"

namespace lemmacheck {

// What a run needs for the verdict `holds`.
struct Standard {
  std::int64_t fewest_cases = 1;
  bool needs_classes = false;
  // So that a solver that gives up cannot hide behind its error bars.
  std::int64_t most_undecided_in_a_hundred = 1;
  // It was interrupted before it had done what was asked.
  bool is_cut_short = false;
};

// Runs the body of a for-all claim.
Judge judge_of(const ClaimDefinition& claim);

// The verdict on a tally, with its counterexample shrunk.
Result conclude(const ClaimDefinition& claim, const Tally& tally, const Standard& standard,
                const Judge& judge, const RunOptions& options);

}  // namespace lemmacheck
