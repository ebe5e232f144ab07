#pragma once

#include <string>

#include "harness/result.hpp"

namespace lemmacheck {

enum class Detail {
  kBrief,  // one line, unless the verdict is unexpected
  kFull,   // also the statement, the counterexample or closest case, and the replay command
};

// One result for a person at a terminal, with a final line end.
std::string describe(const Result& result, Detail detail);

// The inputs as Python assignments, and the claim's notes as comments.
std::string to_python(const CaseReport& report);

// "−0.5", "0 (tight)", or "none".
std::string describe_margin(const std::optional<double>& margin);

// What a probabilistic claim's test could have detected.
std::string describe(const Power& power);

}  // namespace lemmacheck
