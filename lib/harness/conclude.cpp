#include "harness/conclude.hpp"

#include <fmt/core.h>

#include "harness/random_cases.hpp"
#include "harness/shrink.hpp"
#include "harness/vetting.hpp"

namespace lemmacheck {
namespace {

// A closest case with a larger graph is not worth its megabytes.
constexpr int kLargestGraphShown = 2000;

CaseReport report_of(const ClaimDefinition& claim, Trial trial) {
  const Outcome& outcome = trial.outcome;
  std::vector<NamedValue> recipe;
  if (!claim.inputs->knows_its_class()) {
    for (Value& value : claim.inputs->recipe(trial.specimen))
      recipe.push_back({"", std::move(value)});
  }
  return {.inputs = claim.named(trial.specimen.input),
          .recipe = std::move(recipe),
          .margin = outcome.margin,
          .comparison = outcome.describe_comparison(),
          .notes = outcome.notes,
          .origin = trial.origin,
          .labels = trial.specimen.graph_part().labels,
          .saved = ""};
}

// The case that keeps the claim from holding, if there is one.
const std::optional<Trial>& obstacle(const Tally& tally, const Standard& standard) {
  static const std::optional<Trial> kNone;
  const Counts& counts = tally.counts;
  if (counts.undecided > 0) return tally.undecided;
  const std::int64_t met = counts.cases + counts.unsettled;
  if (counts.skipped > 0 && (!standard.allows_skipping || met < standard.fewest_cases))
    return tally.skipped;
  return counts.unsettled > 0 && counts.cases == 0 ? tally.unsettled : kNone;
}

std::string why_undecided(const Counts& counts, const Outcome& example) {
  const std::int64_t met = counts.total() - counts.discarded;
  switch (example.kind) {
    case Outcome::Kind::kBroken:
      return fmt::format("in {} of {} cases: {}", counts.broken, met, example.error);
    case Outcome::Kind::kSkipped:
      return fmt::format("{} of {} cases were past a limit: {}", counts.skipped, met,
                         example.error);
    case Outcome::Kind::kUnsettled:
      return fmt::format("in {} of {} cases the error bounds were too wide", counts.unsettled, met);
    default:
      return fmt::format("{} of {} cases could not be decided; in one, {}", counts.undecided, met,
                         example.error);
  }
}

std::string why_vacuous(const ClaimDefinition& claim, const Tally& tally,
                        const Standard& standard) {
  const Counts& counts = tally.counts;
  if (counts.cases + counts.unsettled >= standard.fewest_cases) {
    if (const auto missing = standard.needs_classes ? missing_class(claim, counts) : std::nullopt)
      return fmt::format("no case was in the class \"{}\". Make the generator reach it", *missing);
    const auto idle = standard.needs_premises ? counts.idle_premise() : std::nullopt;
    return idle ? why_idle(*idle) : "";
  }
  const Outcome example = tally.discarded.value_or(Outcome());
  const std::string failed =
      example.comparison ? ". One failed on  " + example.describe_comparison() : "";
  if (example.is_empty_bound && counts.cases == 0) {
    return "the bound says nothing: it allows failure with probability 1 or more at every point "
           "tried" +
           failed;
  }
  const std::string_view advice =
      2 * counts.borderline > counts.discarded
          ? "Most were ties that could not be settled: meet an equality by construction, with "
            "gen::build()"
          : "Check the hypothesis, or construct inputs that meet it with gen::build()";
  return fmt::format("{} of {} cases met the hypothesis, and {} must. {}{}", counts.cases,
                     counts.total(), standard.fewest_cases, advice, failed);
}

}  // namespace

std::string why_idle(const std::string& premise) {
  return fmt::format(
      "a part of the claim was never tested: no case met {}. Make the generator reach it", premise);
}

Judge judge_of(const ClaimDefinition& claim) {
  return [&claim](const Specimen& specimen, const Care& care) {
    return run_trial(claim, [&] { return specimen; }, care).outcome;
  };
}

Result conclude(const ClaimDefinition& claim, Tally tally, const Standard& standard,
                const Judge& judge, const RunOptions& options) {
  tally = vetted(claim, std::move(tally), options);
  for (const Premise& premise : tally.premises)
    tally.counts.premises[premise.name()] |= premise.is_met;
  Result result;
  result.id = claim.id;
  result.statement = claim.statement;
  result.source = claim.source;
  result.subject = claim.subject();
  result.remark = claim.remark;
  result.command = "check";
  result.expected = claim.expected;
  result.counts = tally.counts;
  result.seed = options.seed;
  result.shard = options.shard;
  if (tally.skipped) result.limit = tally.skipped->outcome.error;
  if (tally.closest) result.margin = tally.closest->outcome.margin;

  const auto shrunk_of = [&](const Trial& failure) {
    Shrunk shrunk = shrink(claim, failure, judge, options);
    Outcome shown = judge(shrunk.simplest.specimen, {.climb = Climb::kAll, .notes = Notes::kKeep});
    Outcome& outcome = shrunk.simplest.outcome;
    if (shrunk.worst.describe_comparison() == outcome.describe_comparison())
      shrunk.worst.sides = shown.sides;
    outcome.notes = std::move(shown.notes);
    outcome.sides = std::move(shown.sides);
    return shrunk;
  };
  if (tally.violation) {
    const auto [simplest, worst] = shrunk_of(*tally.violation);
    result.verdict = Verdict::kRefuted;
    result.counterexample = report_of(claim, simplest);
    result.margin = std::max(result.margin, worst.margin);
    result.worst_violation = worst.describe_comparison();
    return result;
  }
  if (tally.closest) {
    const Graph* graph = first_graph(tally.closest->specimen.input);
    if (graph == nullptr || graph->order() <= kLargestGraphShown)
      result.closest = report_of(claim, *tally.closest);
  }
  result.verdict = Verdict::kUndecided;
  if (const std::optional<Trial>& open = obstacle(tally, standard)) {
    const bool shrinks = claim.body && open->has_input && open->outcome.is_open();
    const Trial shown = shrinks ? shrunk_of(*open).simplest : *open;
    if (shown.has_input) result.undecided_case = report_of(claim, shown);
    result.reason = why_undecided(tally.counts, shown.outcome);
    return result;
  }
  if (standard.is_cut_short) {
    result.reason = fmt::format("interrupted after {} cases", tally.counts.cases);
    return result;
  }
  result.reason = why_vacuous(claim, tally, standard);
  result.verdict = result.reason.empty() ? Verdict::kHolds : Verdict::kVacuous;
  return result;
}

}  // namespace lemmacheck
