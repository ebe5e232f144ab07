#pragma once

#include <array>
#include <string_view>

namespace lemmacheck {

enum class Verdict {
  kHolds,      // enough cases met the hypothesis, and none violated the conclusion
  kRefuted,    // a case certainly met the hypothesis and certainly violated the conclusion
  kVacuous,    // it, or a part of it, was never tested
  kUndecided,  // some case could not be judged, or samples ran out
};

inline constexpr std::array<std::string_view, 4> kVerdictNames = {"holds", "refuted", "vacuous",
                                                                  "undecided"};

constexpr std::string_view to_string(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict));
}

}  // namespace lemmacheck
