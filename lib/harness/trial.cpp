#include "harness/trial.hpp"

#include <algorithm>

#include "algorithms/ladder/recording.hpp"
#include "harness/running_claim.hpp"

namespace lemmacheck {
namespace {

// Then what is computed from it is an algebraic number of small height.
bool is_small_and_discrete(const Value& value) {
  constexpr double kLargest = 100;
  const auto is_small_integer = [](double x) {
    return std::abs(x) <= kLargest && x == static_cast<int>(x);
  };
  if (const auto* real = std::get_if<double>(&value)) return is_small_integer(*real);
  const Eigen::MatrixXd* entries = entries_of(value);
  return entries == nullptr ||
         std::ranges::all_of(std::span(entries->data(), entries->size()), is_small_integer);
}

bool has_error_bounds(const Value& value) {
  if (const auto* x = std::get_if<Vector>(&value)) return !x->column().is_exact();
  const auto* a = std::get_if<Matrix>(&value);
  return a != nullptr && !a->is_exact();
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

Truth run_on_input(const ClaimDefinition& claim, const Specimen& specimen,
                   const std::function<Truth(const Input&)>& body) {
  const RunningClaim mark(claim, specimen.input);
  if (current_rung() < Rung::kPrecise || std::ranges::none_of(specimen.input, has_error_bounds))
    return body(specimen.input);
  return body(rebuilt_input(claim, specimen));
}

bool is_discrete(const Input& input) {
  const ladder::LibraryCall call;
  return std::ranges::all_of(input, is_small_and_discrete);
}

Given given_of(const ClaimDefinition& claim, const Specimen& specimen) {
  Given given{.is_discrete = is_discrete(specimen.input)};
  for (const Value& value : specimen.input) {
    if (const auto* real = std::get_if<double>(&value)) given.doubles.push_back(*real);
  }
  claim.inputs->list_drawn(specimen, given.drawn);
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
  const auto given = [&] { return trial.has_input ? given_of(claim, trial.specimen) : Given(); };
  trial.outcome = judge({std::cref(run), given}, care);
  return trial;
}

Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make,
                const Care& care) {
  return run_trial(claim, make, claim.body, care);
}

}  // namespace lemmacheck
