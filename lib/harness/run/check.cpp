#include "harness/run/check.hpp"

#include <algorithm>

#include "harness/judge/stopwatch.hpp"
#include "harness/run/attack.hpp"
#include "harness/run/blank_result.hpp"
#include "harness/run/chance.hpp"
#include "harness/run/confirm.hpp"
#include "harness/run/simplest.hpp"

namespace lemmacheck {
namespace {

CaseReport report_of(const ClaimDefinition& claim, Trial trial) {
  const Outcome& outcome = trial.outcome;
  return {.inputs = claim.named(trial.specimen.input),
          .recipe =
              claim.inputs->knows_its_class() ? Recipe() : claim.inputs->recipe_of(trial.specimen),
          .margin = outcome.margin,
          .comparison = outcome.describe_comparison(),
          .notes = outcome.notes,
          .origin = trial.origin,
          .labels = trial.specimen.graph_part().labels,
          .saved = ""};
}

// A closest case with a very large graph is not worth its megabytes.
bool is_worth_showing(const Trial& closest) {
  constexpr int kLargestGraphShown = 2000;
  const Graph* graph = first_graph(closest.specimen.input);
  return graph == nullptr || graph->order() <= kLargestGraphShown;
}

// The violation, or else the case that keeps the claim from holding, if there is one.
std::optional<Trial> failure_in(const Tally& tally, const Standard& standard) {
  const std::optional<Outcome::Kind> kind = obstacle(tally.counts, standard);
  if (tally.violation || !kind) return tally.violation;
  return kind == Outcome::Kind::kSkipped     ? tally.skipped
         : kind == Outcome::Kind::kUnsettled ? tally.unsettled
                                             : tally.undecided;
}

// Judges another case as the failure was judged: a probability on the same random numbers.
Judge judge_like(const ClaimDefinition& claim, const Trial& failure, const RunOptions& options) {
  return [&, failure](const Specimen& specimen, const Care& care) {
    if (claim.chance)
      return ChanceTester(claim, options).judge_point(specimen, failure, care.notes);
    return run_trial(claim, [&] { return specimen; }, care).outcome;
  };
}

// The steps after the attack: look again at a violation, shrink, conclude.
Result result_of(const ClaimDefinition& claim, Evidence evidence, const Stopwatch& stopwatch,
                 const RunOptions& options) {
  const Tally tally = vetted(claim, std::move(evidence.tally), options);
  Result result = blank_result(claim);
  if (tally.closest) result.margin = tally.closest->outcome.margin;

  std::optional<Trial> failure = failure_in(tally, evidence.standard);
  if (tally.violation ||
      (failure && claim.body && failure->has_input && failure->outcome.is_open())) {
    const auto [simplest, worst] =
        simplest_form(claim, *failure, judge_like(claim, *failure, options), options);
    failure = simplest;
    result.margin = std::max(result.margin, worst.margin);
    if (tally.violation && result.margin < 0.0) result.margin.reset();  // The violation has none.
    if (tally.violation) result.worst_violation = worst.describe_comparison();
  }

  result.counts = tally.all_counts();
  auto [verdict, reason] =
      conclude(result.counts, evidence.standard,
               failure ? failure->outcome : tally.discarded.value_or(Outcome()));
  result.verdict = verdict;
  result.reason = std::move(reason);
  if (failure && failure->has_input) {
    (verdict == Verdict::kRefuted ? result.counterexample : result.undecided_case) =
        report_of(claim, *failure);
  }
  if (!tally.violation && tally.closest && is_worth_showing(*tally.closest))
    result.closest = report_of(claim, *tally.closest);
  if (tally.skipped) result.limit = tally.skipped->outcome.error;
  result.command = "check";
  result.search_evaluations = evidence.search_evaluations;
  result.small_cases = evidence.small_cases;
  result.corner_cases = evidence.corner_cases;
  result.exhausted = std::move(evidence.exhausted);
  result.was_too_slow = evidence.was_too_slow;
  result.power = tally.power;
  if (claim.chance) result.replay_seed = tally.violation ? tally.violation->seed : options.seed;
  result.seed = options.seed;
  result.shard = options.shard;
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace

Result check_claim(const ClaimDefinition& claim,
                   const std::vector<std::filesystem::path>& saved_cases,
                   const RunOptions& options) {
  const Stopwatch stopwatch;
  std::vector<GivenCase> given;
  std::vector<std::string> passed_over;
  for (const std::filesystem::path& file : saved_cases) {
    if (GivenCase saved = load_case_for(claim, file); saved.member) {
      given.push_back(std::move(saved));
    } else {
      passed_over.push_back(file);
    }
  }
  Result result = result_of(claim, attack(claim, given, Cases::kGivenAndGenerated, options),
                            stopwatch, options);
  result.saved_cases = static_cast<int>(given.size());
  result.passed_over = std::move(passed_over);
  return result;
}

Result replay_case(const ClaimDefinition& claim, const std::filesystem::path& saved_case,
                   const RunOptions& options) {
  const Stopwatch stopwatch;
  GivenCase saved = load_case_for(claim, saved_case);
  const bool is_member = saved.member.has_value();
  // The user asked for this case, so it runs unless it is known to lie outside the class.
  if (!is_member) saved.member = claim.inputs->adopt(saved.input);
  const std::vector given(saved.member ? 1 : 0, saved);
  Evidence evidence = attack(claim, given, Cases::kGivenAlone, options);
  evidence.standard.are_members = is_member;
  Result result = result_of(claim, std::move(evidence), stopwatch, options);
  result.saved_cases = static_cast<int>(given.size());
  return result;
}

Result search_claim(const ClaimDefinition& claim, const SearchBudget& budget,
                    const RunOptions& options) {
  const Stopwatch stopwatch;
  Result result = result_of(claim, attack_by_search(claim, budget, options), stopwatch, options);
  result.command = "search";
  return result;
}

bool takes_a_graph(const ClaimDefinition& claim) {
  return std::ranges::count(claim.inputs->types(), &type_of<Graph>()) > 0;
}

Result check_on_graphs(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                       const std::string& file, UndecidedCase undecided,
                       const RunOptions& options) {
  const Stopwatch stopwatch;
  Evidence evidence = attack_with_graphs(claim, batch, file, options);
  RunOptions concluding = options;
  if (!evidence.tally.violation && undecided == UndecidedCase::kLeave) concluding.shrinks = false;
  Result result = result_of(claim, std::move(evidence), stopwatch, concluding);
  result.input = file;
  return result;
}

Result check_up_to(const ClaimDefinition& claim, int order, const RunOptions& options) {
  const Stopwatch stopwatch;
  Evidence evidence = attack_with_all_graphs(claim, order, options);
  // The graph is a smallest one already.
  RunOptions concluding = options;
  concluding.shrinks = options.shrinks && claim.inputs->types().size() > 1;
  Result result = result_of(claim, std::move(evidence), stopwatch, concluding);
  result.up_to = order;
  return result;
}

}  // namespace lemmacheck
