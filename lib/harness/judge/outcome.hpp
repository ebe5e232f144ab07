#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/claim/truth.hpp"

namespace lemmacheck {

// What became of one case.
struct Outcome {
  enum class Kind {
    kDiscarded,   // the hypothesis was false
    kBorderline,  // the hypothesis was a tie, and nothing hangs on it
    kSatisfied,
    kTight,
    kUnsettled,  // a wide overlap that has not climbed
    kSkipped,    // past a function's limit of size
    kUndecided,  // an overlap that matters stayed open, or a violation was not confirmed
    kBroken,     // a NaN or an exception
    kViolated,
  };

  bool is_discarded() const { return kind == Kind::kDiscarded || kind == Kind::kBorderline; }
  bool passes() const { return kind == Kind::kSatisfied || kind == Kind::kTight; }
  bool is_decided() const { return passes() || kind == Kind::kViolated; }
  bool is_open() const { return kind == Kind::kUndecided || kind == Kind::kBroken; }
  static constexpr std::int64_t kCostOfWork = 40;
  std::int64_t cost_in_doubles() const { return cost - kCostOfWork * work; }
  // Both sides of the comparison, with their error bounds; or nothing.
  std::string describe_comparison() const {
    return sides.empty() && comparison ? to_string(*comparison) : sides;
  }

  Kind kind = Kind::kDiscarded;
  std::optional<double> margin;
  std::optional<Comparison> comparison;
  std::string sides;  // the comparison as the higher rungs saw it
  std::string error;
  // Of the overlap that a higher rung might still settle, or 0.
  double looseness = 0;
  bool has_climbed = false;
  std::int64_t work = 0;      // on the higher rungs
  std::int64_t cost = 0;      // of all its runs, that work included: see numeric/cost.hpp
  bool is_left_open = false;  // it is undecided for an overlap, and not for a doubtful violation
  bool attains_equality = false;
  // The body rounded in plain doubles, and the conclusion is not about data declared exact.
  bool may_rest_on_rounding = false;
  // Another rounding mode makes a pass of its violation, or the reverse.
  bool rests_on_rounding = false;
  bool is_empty_bound = false;  // it was discarded for a probability bound that says nothing
  std::vector<Premise> premises;
  std::vector<std::string> classes;
  std::vector<std::string> notes;  // "name = value"
};

enum class Notes { kSkip, kKeep };

}  // namespace lemmacheck
