#pragma once

#include "harness/claim/claim.hpp"
#include "harness/run/result.hpp"

namespace lemmacheck {

// What a claim says of itself, with no case and the verdict `undecided`.
Result blank_result(const ClaimDefinition& claim);

// The same for a run that a fault ended.
Result faulty_result(const ClaimDefinition& claim, Fault fault, std::string reason);

}  // namespace lemmacheck
