#pragma once

#include "harness/options.hpp"
#include "harness/tally.hpp"

namespace lemmacheck {

// A second look at the violation of a for-all claim, now that no other thread runs its body. If it
// does not repeat, or may come from the body's own rounding, it becomes an undecided case.
Tally vetted(const ClaimDefinition& claim, Tally tally, const RunOptions& options);

}  // namespace lemmacheck
