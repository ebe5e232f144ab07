#include "harness/judge/trial.hpp"

#include <algorithm>

#include "algorithms/ladder/recording.hpp"
#include "harness/judge/running_claim.hpp"

namespace lemmacheck {
namespace {

void list_drawn(const Specimen& specimen, std::vector<double>& drawn) {
  if (specimen.is_drawn) drawn.push_back(specimen.input.front().as<double>());
  for (const Specimen& part : specimen.parts) list_drawn(part, drawn);
}

// What a generator rounds or declares is part of the input, and no finding about the body.
Input rebuilt_input(const ClaimDefinition& claim, const Specimen& specimen) {
  const int rounding = std::fegetround();
  std::fesetround(FE_TONEAREST);
  const Findings before = ladder::state.findings;
  Input input = claim.inputs->rebuilt(specimen);
  ladder::state.findings = before;
  std::feclearexcept(FE_INEXACT);
  std::fesetround(rounding);
  forget_doubts();
  return input;
}

}  // namespace

Specimen member(std::optional<Specimen> specimen) {
  assume(specimen.has_value());
  return std::move(*specimen);
}

Truth run_on_input(const ClaimDefinition& claim, const Specimen& specimen,
                   const std::function<Truth(const Input&)>& body) {
  const RunningClaim mark(claim, specimen.input);
  if (current_rung() < Rung::kPrecise || std::ranges::none_of(specimen.input, has_error_bounds))
    return body(specimen.input);
  return body(rebuilt_input(claim, specimen));
}

bool is_discrete(const Input& input) {
  const ladder::LibraryCall call;
  const auto is_real = [](const Value& part) { return !part.type().is_discrete(part); };
  return std::ranges::none_of(input,
                              [&](const Value& value) { return has_plain_part(value, is_real); });
}

Given given_of(const Specimen& specimen) {
  Given given{.is_discrete = is_discrete(specimen.input)};
  const auto list_double = [&](const Value& part) {
    if (const auto* real = part.get_if<double>()) given.doubles.push_back(*real);
    return false;
  };
  for (const Value& value : specimen.input) has_plain_part(value, list_double);
  list_drawn(specimen, given.drawn);
  return given;
}

Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make,
                const std::function<Truth(const Input&)>& body, const Care& care) {
  Trial trial{.specimen = {}, .outcome = {}, .has_input = false};
  const auto run = [&] {
    if (!trial.has_input) {
      trial.specimen = make();
      trial.has_input = true;
      forget_doubts();
    }
    return run_on_input(claim, trial.specimen, body);
  };
  const auto is_optional = [&] { return care.spares_far_cases && trial.specimen.has_far_part(); };
  const auto given = [&] {
    Given of_input = trial.has_input ? given_of(trial.specimen) : Given();
    of_input.is_optional = is_optional();
    return of_input;
  };
  Outcome& outcome = trial.outcome = judge({std::cref(run), std::cref(given)}, care);
  if (outcome.kind == Outcome::Kind::kUndecided &&
      (outcome.is_left_open || outcome.rests_on_rounding) && is_optional()) {
    outcome.kind = Outcome::Kind::kSkipped;
    outcome.error = "above the sizes of random cases, a comparison could not be settled quickly";
  }
  return trial;
}

Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make,
                const Care& care) {
  return run_trial(claim, make, claim.body, care);
}

}  // namespace lemmacheck
