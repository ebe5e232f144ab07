#pragma once

#include <string>
#include <vector>

#include "harness/claim/claim.hpp"

namespace lemmacheck {

// Every claim that was add()ed, by subject and then by place in the source. Throws InputError if
// there is none, or if validate() finds fault.
const std::vector<ClaimDefinition>& registered_claims();

// Throws InputError, saying what to change, for an id that is ill-formed or used twice, a claim
// without a body, or a count below 1.
void validate(const std::vector<ClaimDefinition>& claims);

// Lower-case letters, digits and underscores, from a letter on: safe in a file name and a test
// name.
bool is_well_formed_id(std::string_view id);

// The claims with these ids or subjects, or all if there are none. An unknown id throws InputError.
std::vector<const ClaimDefinition*> select_claims(const std::vector<ClaimDefinition>& claims,
                                                  const std::vector<std::string>& ids);

}  // namespace lemmacheck
