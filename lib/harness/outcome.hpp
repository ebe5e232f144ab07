#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/case.hpp"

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
  bool fails_on_a_tie = false;  // it is borderline, and violates the conclusion
  bool is_empty_bound = false;  // it was discarded for a probability bound that says nothing
  std::vector<std::string> classes;
  std::vector<std::string> notes;  // "name = value"
};

enum class Notes { kSkip, kKeep };

// Runs the body. A violation counts only if it is one again under ProvedBounds.
Outcome evaluate(const std::function<Truth()>& body, Notes notes = Notes::kSkip);

// Given the event of a probabilistic claim while its body still runs, so that the event may refer
// to the body's variables.
using Sampler = std::function<void(const Event&)>;

// The δ that the body returns. The sampler may be empty. Call it within evaluate().
Interval run_with_sampler(const std::function<Chance()>& body, const Sampler& sampler);

}  // namespace lemmacheck
