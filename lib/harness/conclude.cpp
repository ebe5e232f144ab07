#include "harness/conclude.hpp"

#include <fmt/core.h>

#include "harness/random_cases.hpp"
#include "harness/shrink.hpp"

namespace lemmacheck {
namespace {

// A closest case with a larger graph is not worth its megabytes.
constexpr int kLargestGraphShown = 2000;

CaseReport report_of(const ClaimDefinition& claim, Trial trial) {
  const Outcome& outcome = trial.outcome;
  return {.inputs = claim.named(trial.specimen.input),
          .recipe = {},
          .margin = outcome.margin,
          .comparison = outcome.comparison ? to_string(*outcome.comparison) : "",
          .notes = outcome.notes,
          .origin = trial.origin,
          .labels = trial.specimen.graph_part().labels,
          .saved = ""};
}

std::string why_undecided(const Counts& counts, const std::optional<Trial>& example,
                          const Standard& standard) {
  const std::int64_t met = counts.cases + counts.undecided;
  if (counts.broken > 0)
    return fmt::format("in {} of {} cases: {}", counts.broken, met, example->outcome.error);
  if (100 * counts.undecided > standard.most_undecided_in_a_hundred * met) {
    return fmt::format("{} of {} cases could not be decided; in one, {}", counts.undecided, met,
                       example->outcome.error);
  }
  return standard.is_cut_short ? fmt::format("interrupted after {} cases", counts.cases) : "";
}

std::string why_vacuous(const ClaimDefinition& claim, const Tally& tally,
                        const Standard& standard) {
  const Counts& counts = tally.counts;
  if (counts.cases >= standard.fewest_cases) {
    const auto missing = standard.needs_classes ? missing_class(claim, counts) : std::nullopt;
    return missing ? fmt::format("no case was in the class \"{}\". Make the generator reach it",
                                 *missing)
                   : "";
  }
  const Outcome example = tally.discarded.value_or(Outcome());
  const std::string failed =
      example.comparison ? ". One failed on  " + to_string(*example.comparison) : "";
  if (example.is_empty_bound && counts.cases == 0) {
    return "the bound says nothing: it allows failure with probability 1 or more at every point "
           "tried" +
           failed;
  }
  const std::string_view advice =
      2 * counts.borderline > counts.discarded
          ? "Most were ties, which intervals cannot settle: meet an equality by construction, with "
            "gen::build()"
          : "Check the hypothesis, or construct inputs that meet it with gen::build()";
  return fmt::format("{} of {} cases met the hypothesis, and {} must. {}{}", counts.cases,
                     counts.total(), standard.fewest_cases, advice, failed);
}

}  // namespace

Judge judge_of(const ClaimDefinition& claim) {
  return [&claim](const Input& input, Notes notes) {
    return run_trial(claim, [&] { return Specimen{input}; }, notes).outcome;
  };
}

Result conclude(const ClaimDefinition& claim, const Tally& tally, const Standard& standard,
                const Judge& judge, const RunOptions& options) {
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
  if (tally.closest) result.margin = tally.closest->outcome.margin;

  const auto shrunk_of = [&](const Trial& failure) {
    Shrunk shrunk = shrink(claim, failure, judge, options);
    shrunk.simplest.outcome.notes = judge(shrunk.simplest.specimen.input, Notes::kKeep).notes;
    return shrunk;
  };
  if (tally.violation) {
    const auto [simplest, worst] = shrunk_of(*tally.violation);
    result.verdict = Verdict::kRefuted;
    result.counterexample = report_of(claim, simplest);
    result.margin = std::max(result.margin, worst.margin);
    if (worst.comparison) result.worst_violation = to_string(*worst.comparison);
    return result;
  }
  if (tally.closest) {
    const Graph* graph = first_graph(tally.closest->specimen.input);
    if (graph == nullptr || graph->order() <= kLargestGraphShown)
      result.closest = report_of(claim, *tally.closest);
  }
  result.reason = why_undecided(tally.counts, tally.undecided, standard);
  if (!result.reason.empty()) {
    result.verdict = Verdict::kUndecided;
    if (tally.undecided && tally.undecided->has_input) {
      const Trial shown = claim.body ? shrunk_of(*tally.undecided).simplest : *tally.undecided;
      result.undecided_case = report_of(claim, shown);
      result.reason = why_undecided(tally.counts, shown, standard);
    }
    return result;
  }
  result.reason = why_vacuous(claim, tally, standard);
  result.verdict = result.reason.empty() ? Verdict::kHolds : Verdict::kVacuous;
  return result;
}

}  // namespace lemmacheck
