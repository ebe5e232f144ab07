#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/truth.hpp"

namespace lemmacheck {

// What became of one case.
struct Outcome {
  enum class Kind {
    kDiscarded,   // the hypothesis was false
    kBorderline,  // the hypothesis was a tie, which intervals cannot settle
    kSatisfied,
    kTight,
    kUndecided,  // error bounds were too wide, or a method gave up
    kBroken,     // a NaN or an exception
    kViolated,
  };

  bool is_discarded() const { return kind == Kind::kDiscarded || kind == Kind::kBorderline; }
  bool is_decided() const {
    return kind == Kind::kSatisfied || kind == Kind::kTight || kind == Kind::kViolated;
  }

  Kind kind = Kind::kDiscarded;
  std::optional<double> margin;
  std::optional<Comparison> comparison;
  std::string error;
  bool is_empty_bound = false;  // it was discarded for a probability bound that says nothing
  std::vector<std::string> classes;
  std::vector<std::string> notes;  // "name = value"
};

enum class Notes { kSkip, kKeep };

// Runs the body. A violation counts only if it is one again under ProvedBounds.
Outcome evaluate(const std::function<Truth()>& body, Notes notes = Notes::kSkip);

// Ends the case unless δ < 1.
void assume_informative(const Interval& delta);

}  // namespace lemmacheck
