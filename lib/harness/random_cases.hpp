#pragma once

#include "harness/options.hpp"
#include "harness/tally.hpp"

namespace lemmacheck {

// The draws allowed for each case that is wanted.
inline constexpr std::int64_t kDrawsPerCase = 30;

// Draws until `wanted` cases have met the hypothesis and every required class and premise has
// occurred, a case is a violation, or the draws run out.
Tally run_random_cases(const ClaimDefinition& claim, std::int64_t wanted,
                       const RunOptions& options);

// The first of the claim's required classes that no case was in.
std::optional<std::string> missing_class(const ClaimDefinition& claim, const Counts& counts);

}  // namespace lemmacheck
