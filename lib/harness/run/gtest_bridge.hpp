#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/claim/claim.hpp"

namespace lemmacheck {

struct TestOutcome {
  bool passed;
  std::string description;
};

// Runs each claim as the GoogleTest test <subject>.<id>, with GoogleTest's own flags. True only if
// every one of them ran and passed: a filter that skips a claim is a failure.
bool run_as_google_tests(const std::vector<const ClaimDefinition*>& claims,
                         std::vector<std::string> flags,
                         const std::function<TestOutcome(const ClaimDefinition&)>& run);

}  // namespace lemmacheck
