#pragma once

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"
#include "harness/run/result.hpp"

namespace lemmacheck {

// A second look at the violation of a for-all claim, now that no other thread runs its body. If it
// does not repeat, or may come from the body's own rounding, it becomes an undecided case.
Tally vetted(const ClaimDefinition& claim, Tally tally, const RunOptions& options);

// The refutation, if its replay in a fresh process is one too, and else an undecided result.
Result confirmed(Result refutation, const Result& replayed);

}  // namespace lemmacheck
