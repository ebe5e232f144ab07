#include "harness/run/attack.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/judge/climber.hpp"
#include "harness/run/chance.hpp"
#include "harness/search/random_cases.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

// Of the cases asked for, this part at least must meet the hypothesis.
constexpr std::int64_t kFewestOneIn = 10;
constexpr std::int64_t kCasesPerSearchCase = 5;
constexpr int kLargestOrderQuoted = 30;

Judge judge_of(const ClaimDefinition& claim) {
  return [&claim](const Specimen& specimen, const Care& care) {
    return run_trial(claim, [&] { return specimen; }, care).outcome;
  };
}

Tally run_given(const std::vector<GivenCase>& cases,
                const std::function<Tally(const Specimen&)>& run) {
  Tally tally;
  for (const GivenCase& given : cases) {
    if (tally.violation) break;
    Tally one = run(given.member.value());
    for (auto* trial : {&one.violation, &one.closest, &one.undecided, &one.skipped}) {
      if (!*trial) continue;
      (*trial)->origin = given.file;
      (*trial)->is_saved = true;
    }
    tally.merge(std::move(one));
  }
  return tally;
}

Standard standard_for(const ClaimDefinition& claim, Cases cases) {
  if (cases == Cases::kGivenAlone) return {.needs_premises = false, .is_one_case = true};
  return {.required_classes = claim.required_classes, .allows_skipping = true};
}

Evidence attack_chance(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                       Cases cases, const RunOptions& options) {
  // With room for one given point, the replay of a rejection tests at no stricter a level.
  ChanceTester tester(claim, options, std::max(1, static_cast<int>(given.size())));
  Tally tally = run_given(given, [&](const Specimen& point) { return tester.test_given(point); });
  if (cases == Cases::kGivenAndGenerated && !tally.violation) tally.merge(tester.test_generated());
  Standard standard = standard_for(claim, cases);
  standard.is_cut_short = options.interrupted();
  return {.tally = std::move(tally),
          .standard = std::move(standard),
          .judge = [tester](const Specimen& point,
                            const Care& care) { return tester.judge_point(point, care.notes); },
          .power = tester.power(),
          .replay_seed = tester.violation_seed()};
}

void add_generated(const ClaimDefinition& claim, Evidence& evidence, const RunOptions& options) {
  Tally& tally = evidence.tally;
  const std::int64_t wanted =
      claim.inputs->types().empty() ? 1 : options.share_of(options.cases_for(claim));
  evidence.standard.fewest_cases = tally.counts.cases + (wanted + kFewestOneIn - 1) / kFewestOneIn;
  tally.merge(run_random_cases(claim, wanted, options));
  if (tally.is_over() || tally.counts.broken > 0) return;
  const double search_share = claim.search_cases ? static_cast<double>(*claim.search_cases) /
                                                       static_cast<double>(claim.cases)
                                                 : 1.0 / kCasesPerSearchCase;
  Tally found = run_search(
      claim, {.evaluations = std::llround(search_share * static_cast<double>(wanted)), .range = {}},
      options);
  evidence.search_evaluations = found.counts.total();
  tally.merge_findings(std::move(found));
}

Evidence attack_for_all(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                        Cases cases, const RunOptions& options) {
  const auto run_one = [&](const Specimen& specimen) {
    Tally one;
    one.add(run_trial(claim, [&] { return specimen; }, {Climb::kAll}));
    return one;
  };
  Evidence evidence{run_given(given, run_one), standard_for(claim, cases), judge_of(claim)};
  if (cases == Cases::kGivenAndGenerated && !evidence.tally.violation) {
    add_generated(claim, evidence, options);
    evidence.standard.is_cut_short = options.interrupted();
  }
  return evidence;
}

Tally run_batch(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                const std::string& file, const RunOptions& options) {
  // The claim's other inputs are drawn: this many times, in case some miss the hypothesis.
  const int draws = claim.inputs->types().size() == 1 ? 1 : 20;
  const Random streams = options.random_for(claim, "graphs");
  Tally tally = tally_in_order(std::ssize(batch), [&](std::int64_t i, Tally& part) {
    if (options.interrupted()) return;
    Random random = streams.stream(batch[i].line);
    const auto attempt = [&] {
      return run_trial(claim,
                       [&] {
                         std::optional<Specimen> specimen =
                             claim.inputs->around(batch[i].graph, random);
                         assume(specimen.has_value());
                         return std::move(*specimen);
                       },
                       {Climb::kWide});
    };
    Trial trial = attempt();
    for (int draw = 1; draw < draws && trial.outcome.is_discarded(); ++draw) trial = attempt();
    trial.origin = fmt::format("{}:{}", file, batch[i].line);
    // An overlap may yet turn out to be a violation.
    if (trial.has_input &&
        (trial.outcome.kind == Outcome::Kind::kViolated || trial.outcome.looseness > 0)) {
      const int order = batch[i].graph.order();
      if (order <= kLargestOrderQuoted) trial.origin += ", the graph " + to_graph6(batch[i].graph);
      for (int v = 0; v < order; ++v)
        trial.specimen.graph_part().labels.push_back(batch[i].labels[v]);
    }
    part.add(std::move(trial));
  });
  Climber(claim, options, Climber::kOfRandomCases).settle(tally);
  return tally;
}

}  // namespace

Evidence attack(const ClaimDefinition& claim, const std::vector<GivenCase>& given, Cases cases,
                const RunOptions& options) {
  return (claim.chance ? attack_chance : attack_for_all)(claim, given, cases, options);
}

Evidence attack_by_search(const ClaimDefinition& claim, const SearchBudget& budget,
                          const RunOptions& options) {
  Evidence evidence{run_search(claim, budget, options), {.allows_skipping = true}, judge_of(claim)};
  evidence.standard.is_cut_short = options.interrupted() && evidence.tally.counts.cases == 0;
  evidence.search_evaluations = evidence.tally.counts.total();
  return evidence;
}

Evidence attack_with_graphs(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                            const std::string& file, const RunOptions& options) {
  // A premise need only be met in some batch.
  return {run_batch(claim, batch, file, options),
          {.needs_premises = false, .is_cut_short = options.interrupted()},
          judge_of(claim)};
}

}  // namespace lemmacheck
