#pragma once

#include "harness/options.hpp"
#include "harness/shrink.hpp"

namespace lemmacheck {

// What a run needs for the verdict `holds`.
struct Standard {
  std::int64_t fewest_cases = 1;
  bool needs_classes = false;
  bool needs_premises = true;
  // Drawn cases may be past a function's limit of size. Those that the user named may not.
  bool allows_skipping = false;
  // It was interrupted before it had done what was asked.
  bool is_cut_short = false;
};

// The reason for the verdict `vacuous`, given the name of a premise that no case met.
std::string why_idle(const std::string& premise);

// Runs the body of a for-all claim.
Judge judge_of(const ClaimDefinition& claim);

// The verdict on a tally, with its counterexample shrunk.
Result conclude(const ClaimDefinition& claim, Tally tally, const Standard& standard,
                const Judge& judge, const RunOptions& options);

}  // namespace lemmacheck
