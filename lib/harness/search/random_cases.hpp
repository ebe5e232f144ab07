#pragma once

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"

namespace lemmacheck {

// The draws allowed for each case that is wanted.
inline constexpr std::int64_t kDrawsPerCase = 30;

// Draws until `wanted` cases have met the hypothesis and every required class and premise has
// occurred here or earlier, a case is a violation, or the draws run out.
Tally run_random_cases(const ClaimDefinition& claim, std::int64_t wanted, const Tally& earlier,
                       const RunOptions& options);

}  // namespace lemmacheck
