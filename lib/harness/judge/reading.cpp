#include "harness/judge/reading.hpp"

#include <fmt/core.h>

#include <utility>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/ladder/settle.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck {
namespace {

using Kind = Outcome::Kind;

// Not a std::exception, so that a body's own handlers let it pass.
struct HypothesisNotMet {
  Truth hypothesis;
};

struct RunningCase {
  const Case& given;
  Conditions conditions;
  Outcome outcome{};
  std::optional<Truth> open_hypothesis{};  // past which the body ran on
  std::optional<Truth> open_branch{};
  const Sampler* sampler = nullptr;
  int events = 0;

  bool is_on_top() const { return conditions.rung == Rung::kExact; }
};

thread_local RunningCase* running = nullptr;

template <class Describe>
void add_note(std::string_view name, Describe describe) {
  if (running == nullptr || running->conditions.notes == Notes::kSkip) return;
  const ladder::LibraryCall call;
  running->outcome.notes.push_back(fmt::format("{} = {}", name, describe()));
}

void set_broken(Outcome& outcome, std::string error) {
  outcome.kind = Kind::kBroken;
  outcome.error = std::move(error);
}

void set_nan(Outcome& outcome) {
  set_broken(outcome, "a NaN appeared, as from x/0 or the root or logarithm of a negative number");
}

void set_open(Outcome& outcome, const Truth& truth, std::string_view what) {
  const Overlap& overlap = truth.overlap();
  outcome.kind = overlap.is_past_limit ? Kind::kSkipped : Kind::kUndecided;
  outcome.comparison = truth.comparison();
  outcome.margin.reset();
  outcome.is_left_open = true;
  outcome.error = overlap.is_past_limit      ? overlap.cause
                  : overlap.cause != nullptr ? fmt::format("{}: {}", what, overlap.cause)
                                             : std::string(what);
}

void record_conclusion(RunningCase& current, const Truth& truth, const Findings& findings) {
  Outcome& outcome = current.outcome;
  outcome.comparison = truth.comparison();
  outcome.looseness = std::max(outcome.looseness, truth.overlap().looseness);
  if (truth.state() == Truth::State::kNan) {
    set_nan(outcome);
  } else if (!truth.is_open()) {
    outcome.kind = truth.state() == Truth::State::kFalse ? Kind::kViolated
                   : truth.is_empty()                    ? Kind::kDiscarded
                   : truth.margin() == 0.0               ? Kind::kTight
                                                         : Kind::kSatisfied;
  } else if (truth.state() == Truth::State::kTie) {
    set_open(outcome, truth, "the sides of a strict comparison, or of a premise, overlap");
  } else if (findings.has_open_step) {
    set_open(outcome, truth, "a floor or a count lies between two integers");
  } else if (truth.overlap().is_wide() && current.is_on_top()) {
    set_open(outcome, truth, "the error bounds are too wide");
  } else if (truth.rests_on_a_tie() && current.given.is_discrete()) {
    set_open(outcome, truth, "the sides of a strict premise overlap, and its conclusion fails");
  } else {
    outcome.kind = truth.overlap().is_wide() ? Kind::kUnsettled
                   : truth.rests_on_a_tie()  ? Kind::kBorderline
                                             : Kind::kTight;
  }
  if (outcome.is_decided()) outcome.margin = truth.margin();
  outcome.attains_equality = truth.attains_equality();
}

void record_stop(RunningCase& current, const Truth& hypothesis) {
  Outcome& outcome = current.outcome;
  outcome.comparison = hypothesis.comparison();
  outcome.looseness = hypothesis.overlap().looseness;
  if (hypothesis.state() == Truth::State::kNan) {
    set_nan(outcome);
  } else if (hypothesis.is_open() && current.given.is_discrete()) {
    set_open(outcome, hypothesis, "the sides of the hypothesis overlap");
  } else {
    outcome.kind = hypothesis.is_open() ? Kind::kBorderline : Kind::kDiscarded;
  }
}

// The body went on as though the hypothesis were met. That matters only if the conclusion failed.
void record_open_hypothesis(Outcome& outcome, const Truth& hypothesis) {
  if (outcome.kind == Kind::kDiscarded || outcome.kind == Kind::kUnsettled) return;
  if (outcome.kind == Kind::kViolated || outcome.kind == Kind::kUndecided) {
    set_open(outcome, hypothesis,
             "the conclusion may fail where the sides of the hypothesis overlap");
    return;
  }
  outcome.kind = Kind::kBorderline;
  outcome.comparison = hypothesis.comparison();
  outcome.looseness = hypothesis.overlap().looseness;
  outcome.margin.reset();
}

void run_body(RunningCase& current, const RungScope& scope) {
  Outcome& outcome = current.outcome;
  const PremiseTable premises;
  try {
    const Truth conclusion = current.given.body();
    const Findings findings = scope.findings();
    record_conclusion(current, conclusion, findings);
    outcome.may_rest_on_rounding =
        findings.has_rounded && !(findings.has_declared_data && conclusion.comparison());
    outcome.premises = premises.listed(conclusion.premises());
  } catch (const HypothesisNotMet& stop) {
    record_stop(current, stop.hypothesis);
  } catch (const GaveUp& limit) {
    outcome.kind = Kind::kSkipped;
    outcome.error = limit.what();
  } catch (const Unsettled& doubt) {
    outcome.kind = Kind::kUndecided;
    outcome.is_left_open = true;
    outcome.error = doubt.what();
  } catch (const std::exception& exception) {
    set_broken(outcome, exception.what());
  } catch (...) {
    set_broken(outcome, "the claim threw something that is not a std::exception");
  }
}

bool branch(const Truth& truth, bool if_open) {
  if (truth.state() == Truth::State::kNan) throw std::domain_error("a NaN appeared");
  if (!truth.is_open()) return truth.state() == Truth::State::kTrue;
  if (running != nullptr && !running->open_branch) running->open_branch = truth;
  return if_open;
}

}  // namespace

Outcome read(const Case& one, const Conditions& conditions) {
  constexpr std::int64_t kCostOfARun = 1200;
  const std::int64_t cost_before = cost_so_far;
  std::fesetenv(FE_DFL_ENV);
  const bool is_high = conditions.rung >= Rung::kPrecise;
  RunningCase current{one, conditions};
  Outcome& outcome = current.outcome;
  const RungScope scope(conditions.rung, is_high ? one.given() : Given());
  RunningCase* const enclosing = std::exchange(running, &current);
  if (conditions.rounding != FE_TONEAREST) std::fesetround(conditions.rounding);
  run_body(current, scope);
  if (conditions.rounding != FE_TONEAREST) std::fesetround(FE_TONEAREST);
  running = enclosing;
  if (current.open_hypothesis) record_open_hypothesis(outcome, *current.open_hypothesis);
  if (current.open_branch) {
    set_open(outcome, *current.open_branch,
             "certainly() or possibly() had to guess, as the sides overlap");
  }
  if (is_high && outcome.comparison && (conditions.notes == Notes::kKeep || outcome.is_open()))
    outcome.sides = to_string(*outcome.comparison);
  outcome.has_climbed = is_high;
  outcome.work = scope.work();
  outcome.cost = kCostOfARun + cost_so_far - cost_before + Outcome::kCostOfWork * outcome.work;
  return std::move(outcome);
}

void forget_doubts() {
  running->open_branch.reset();
  ladder::state.findings.has_open_step = false;
}

void assume(const Truth& hypothesis) {
  if (hypothesis.state() == Truth::State::kTrue) return;
  if (running == nullptr || !hypothesis.is_open()) throw HypothesisNotMet{hypothesis};
  // A tie is where counterexamples often lie. Discrete input climbs at once. Among real numbers a
  // strict hypothesis whose sides are equal to many digits is taken to be false.
  const bool is_tight = hypothesis.state() == Truth::State::kTight;
  const bool goes_on = running->given.is_discrete()
                           ? running->is_on_top()
                           : is_tight || (running->is_on_top() && hypothesis.overlap().is_wide());
  if (!goes_on) throw HypothesisNotMet{hypothesis};
  running->open_hypothesis = hypothesis;
}

bool certainly(const Truth& truth) { return branch(truth, false); }
bool possibly(const Truth& truth) { return branch(truth, true); }

void classify(std::string_view name, const Truth& condition) {
  if (running == nullptr) return;
  Outcome& outcome = running->outcome;
  if (condition.is_open()) {
    outcome.looseness = std::max(outcome.looseness, condition.overlap().looseness);
  } else if (certainly(condition)) {
    outcome.classes.emplace_back(name);
  }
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

Chance run_with_sampler(const std::function<Chance()>& body, const Sampler* sampler) {
  running->sampler = sampler;
  Chance chance = body();
  if (chance.event < 0)
    throw std::invalid_argument("a Chance must come from except_with_probability()");
  if (sampler != nullptr) {
    if (chance.event == sampler->event) return chance;
    throw Unsettled("the body returns another of its probabilities when it runs again");
  }
  // The test takes the upper bound on δ, which must not be much too large.
  constexpr double kLeastRateSeen = 1e-12;
  Interval& delta = chance.failure_bound;
  if (running->conditions.rung >= Rung::kPrecise) delta = ladder::narrowed(delta);
  if (delta.lower() < 1 && delta.width() > kLeastRateSeen + Overlap::kWidest * delta.lower())
    throw Unsettled("the error bounds of δ are too wide: " + to_string(delta));
  running->outcome.is_empty_bound = delta.upper() >= 1;
  // A bound that is 1 to within its error says nothing either.
  assume(running->outcome.is_empty_bound ? max(delta, 1) < 1 : delta < 1);
  return chance;
}

Chance except_with_probability(const Interval& delta, const Event& event) {
  if (running == nullptr) return {delta};
  const int number = running->events++;
  if (const Sampler* sampler = running->sampler; sampler != nullptr && sampler->event == number) {
    sampler->sample(event);
    running->events = number + 1;
  }
  return {delta, number};
}

Truth except_with_probability(const Interval& delta, const Interval& failure,
                              std::source_location place) {
  const bool says_nothing = delta.lower() >= 1;
  if (running != nullptr) running->outcome.is_empty_bound = says_nothing;
  return (says_nothing ? Truth::empty() : failure <= delta)
      .resting_on({Premise::Kind::kBound, place, delta.upper() < 1});
}

}  // namespace lemmacheck
