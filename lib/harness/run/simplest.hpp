#pragma once

#include "harness/judge/options.hpp"
#include "harness/search/shrink.hpp"

namespace lemmacheck {

// The failure shrunk, and with its notes. Where shrinking leaves a generated violation stuck, short
// searches among smaller sizes look for another. Stops early after 20 s.
Shrunk simplest_form(const ClaimDefinition& claim, const Trial& failure, const Judge& judge,
                     const RunOptions& options);

}  // namespace lemmacheck
