#include "harness/run/confirm.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace lemmacheck {
namespace {

// Among the neighbours of the violation, and fresh draws.
bool is_fickle(const ClaimDefinition& claim, const Specimen& violating, const RunOptions& options) {
  const std::int64_t probes = std::clamp<std::int64_t>(claim.cases / 10, 3, 600);
  const Random streams = options.random_for(claim, "probes");
  RoundingSurvey survey;
  for (std::int64_t i = 0; i < probes && !options.interrupted(); ++i) {
    Random random = streams.stream(i);
    const auto make = [&] {
      std::optional<Specimen> near =
          i % 2 == 0 ? claim.inputs->move(violating, random) : std::nullopt;
      return near ? std::move(*near) : claim.inputs->draw(random, {});
    };
    survey.add(run_trial(claim, make, RoundingSurvey::kCare).outcome);
  }
  return survey.is_fickle();
}

}  // namespace

Tally vetted(const ClaimDefinition& claim, Tally tally, const RunOptions& options) {
  if (!tally.violation || !claim.body) return tally;
  const Trial violation = *tally.violation;
  const Outcome again = run_trial(claim, [&] { return violation.specimen; }, {Climb::kAll}).outcome;
  if (again.kind != Outcome::Kind::kViolated) {
    tally.replace(violation, unrepeated(violation.outcome));
  } else if (again.may_rest_on_rounding &&
             (tally.has_fickle_case || is_fickle(claim, violation.specimen, options))) {
    tally.replace(violation, by_rounding(violation.outcome));
  }
  return tally;
}

Result confirmed(Result refutation, const Result& replayed) {
  if (replayed.verdict == Verdict::kRefuted) return refutation;
  Result result = std::move(refutation);
  result.verdict = Verdict::kUndecided;
  result.fault = replayed.fault;
  result.undecided_case = std::exchange(result.counterexample, std::nullopt);
  result.worst_violation.clear();
  if (replayed.fault) {
    result.reason = "a violation was found, but its replay failed: " + replayed.reason;
  } else {
    result.reason = fmt::format(
        "the violation does not repeat: replayed alone in a fresh process, the case gives “{}”{}. "
        "A body must depend on its input alone, and not on static or global state",
        to_string(replayed.verdict), replayed.reason.empty() ? "" : " (" + replayed.reason + ")");
  }
  return result;
}

}  // namespace lemmacheck
