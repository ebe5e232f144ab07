#include "harness/outcome.hpp"

#include <fmt/core.h>

#include <utility>

#include "algorithms/numeric/gave_up.hpp"
#include "algorithms/numeric/spectrum.hpp"
#include "harness/case.hpp"

namespace lemmacheck {
namespace {

// Not a std::exception, so that a body's own handlers let it pass.
struct HypothesisNotMet {
  Truth hypothesis;
};

struct RunningCase {
  Outcome outcome;
  Notes notes;
  bool is_borderline = false;
  const Sampler* sampler = nullptr;
};

thread_local RunningCase* running = nullptr;

template <class Describe>
void add_note(std::string_view name, Describe describe) {
  if (running == nullptr || running->notes == Notes::kSkip) return;
  running->outcome.notes.push_back(fmt::format("{} = {}", name, describe()));
}

void record(Outcome& outcome, const Truth& truth, bool is_hypothesis) {
  using enum Outcome::Kind;
  outcome.comparison = truth.comparison();
  switch (truth.state()) {
    case Truth::State::kFalse:
      outcome.kind = is_hypothesis ? kDiscarded : kViolated;
      break;
    case Truth::State::kNan:
      outcome.kind = kBroken;
      outcome.error = "a NaN appeared, as from x/0 or the root or logarithm of a negative number";
      break;
    case Truth::State::kUnknown:
      outcome.kind = kUndecided;
      outcome.error = "error bounds were too wide";
      break;
    case Truth::State::kTie:
      outcome.fails_on_a_tie = !is_hypothesis && truth.fails_on_a_tie();
      outcome.kind = is_hypothesis || outcome.fails_on_a_tie ? kBorderline : kUndecided;
      outcome.error = "the sides of a strict comparison were equal to within their error";
      break;
    case Truth::State::kTight:
      outcome.kind = kTight;
      break;
    case Truth::State::kTrue:
      outcome.kind = truth.is_empty() ? kDiscarded : truth.margin() == 0.0 ? kTight : kSatisfied;
      break;
  }
  if (outcome.is_decided()) outcome.margin = truth.margin();
}

void assume_informative(const Interval& delta) {
  if (running != nullptr) running->outcome.is_empty_bound = delta.upper() >= 1;
  assume(delta < 1);
}

Outcome evaluate_once(const std::function<Truth()>& body, Notes notes) {
  RunningCase current{{}, notes};
  RunningCase* const enclosing = std::exchange(running, &current);
  Outcome& outcome = current.outcome;
  try {
    record(outcome, body(), false);
  } catch (const HypothesisNotMet& stop) {
    record(outcome, stop.hypothesis, true);
  } catch (const GaveUp& limit) {
    outcome.kind = Outcome::Kind::kUndecided;
    outcome.error = limit.what();
  } catch (const std::exception& exception) {
    outcome.kind = Outcome::Kind::kBroken;
    outcome.error = exception.what();
  } catch (...) {
    outcome.kind = Outcome::Kind::kBroken;
    outcome.error = "the claim threw something that is not a std::exception";
  }
  running = enclosing;
  if (current.is_borderline && outcome.kind != Outcome::Kind::kDiscarded) {
    outcome.fails_on_a_tie = outcome.fails_on_a_tie || outcome.kind == Outcome::Kind::kViolated;
    outcome.kind = Outcome::Kind::kBorderline;
    outcome.margin.reset();
  }
  return std::move(outcome);
}

}  // namespace

Outcome evaluate(const std::function<Truth()>& body, Notes notes) {
  Outcome routine = evaluate_once(body, notes);
  if (routine.kind != Outcome::Kind::kViolated) return routine;
  const ProvedBounds proved;
  return evaluate_once(body, notes);
}

void assume(const Truth& hypothesis) {
  if (hypothesis.state() == Truth::State::kTight && running != nullptr) {
    running->is_borderline = true;
  } else if (hypothesis.state() != Truth::State::kTrue) {
    throw HypothesisNotMet{hypothesis};
  }
}

void classify(std::string_view name, const Truth& condition) {
  if (running != nullptr && certainly(condition)) running->outcome.classes.emplace_back(name);
}

void note(std::string_view name, const Interval& value) {
  add_note(name, [&] { return to_string(value); });
}

void note(std::string_view name, const Vector& value) {
  add_note(name, [&] { return to_python(value); });
}

void note(std::string_view name, const Matrix& value) {
  add_note(name, [&] { return to_python(value); });
}

void note(std::string_view name, const std::vector<int>& value) {
  add_note(name, [&] { return to_python(value); });
}

void note(std::string_view name, std::string_view text) {
  add_note(name, [&] { return text; });
}

Interval run_with_sampler(const std::function<Chance()>& body, const Sampler& sampler) {
  running->sampler = sampler ? &sampler : nullptr;
  const Interval delta = body().failure_bound;
  assume_informative(delta);
  return delta;
}

Chance except_with_probability(const Interval& delta, const Event& event) {
  if (running != nullptr && running->sampler != nullptr) (*running->sampler)(event);
  return {delta};
}

Truth except_with_probability(const Interval& delta, const Interval& failure) {
  assume_informative(delta);
  return failure <= delta;
}

}  // namespace lemmacheck
