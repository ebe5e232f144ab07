#pragma once

#include <string>

#include "harness/run/result.hpp"

namespace lemmacheck {

enum class Detail {
  kBrief,  // one line, unless the verdict is unexpected
  kFull,   // also the statement, the counterexample or closest case, and the replay command
};

// One result for a person at a terminal, with a final line end.
std::string describe(const Result& result, Detail detail);

// "crashed", "ran out of time", and so on.
std::string_view describe(Fault fault);

// "3 skipped (subsets are listed for at most 20 vertices)".
std::string describe_skipped(const Result& result);
// Why a saved case was not replayed.
std::string describe_passed_over(const std::string& file);
// Skipped cases and saved ones that were passed over, to end a line with. Empty if there are none.
std::string summarise_omissions(const Result& result);

// The inputs as Python assignments, and the claim's notes as comments.
std::string to_python(const CaseReport& report);

// "−0.5", "0 (tight)", or "none".
std::string describe_margin(const std::optional<double>& margin);

// What a probabilistic claim's test could have detected.
std::string describe(const Power& power);
// Of a list of all graphs; otherwise empty.
std::string describe_by_size(const Counts& counts);
std::string describe_tight_graphs(const Counts& counts);
inline constexpr const char* kTooSlow =
    "the body's own code is slow, so the clock ended the small cases, the corners or the search "
    "early";

}  // namespace lemmacheck
