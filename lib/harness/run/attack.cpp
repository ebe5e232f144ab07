#include "harness/run/attack.hpp"

#include <algorithm>

#include "harness/judge/stopwatch.hpp"
#include "harness/run/chance.hpp"
#include "harness/search/corners.hpp"
#include "harness/search/random_cases.hpp"
#include "harness/search/scout.hpp"
#include "harness/search/small_cases.hpp"

namespace lemmacheck {
namespace {

// Of the cases asked for, this part at least must meet the hypothesis.
constexpr std::int64_t kFewestOneIn = 10;

// The parts of a check beside its random cases: evaluations for each of those, and seconds.
struct Allowance {
  double per_case;
  double seconds;
};
constexpr Allowance kSmallGraphs{1.5, 0.4}, kSmallCases{2, 0.15}, kFamousGraphs{0.02, 0.1};
constexpr Allowance kCorners{0.1, 0.1}, kLargeCases{0.025, 0.12};
constexpr Allowance kSearch{20, 1}, kScouting{25, 0.6};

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

// Runs the parts of a check in turn, until one ends it.
class Campaign {
 public:
  using Part = std::function<Tally(const Budget&, const RunOptions&)>;

  Campaign(const ClaimDefinition& claim, Evidence& evidence, RunOptions options)
      : claim_(claim), evidence_(evidence), options_(std::move(options)) {
    options_.spares_far_cases = true;
  }

  bool goes_on() const {
    const Tally& tally = evidence_.tally;
    return !tally.is_over() && tally.counts.broken == 0 && !options_.interrupted();
  }

  Budget budget_of(Allowance allowance) const {
    return Budget::of(claim_, options_, allowance.per_case, allowance.seconds);
  }

  // `evaluations` counts its cases. Those of the result are the random ones, unless there are none.
  void run(const Budget& budget, std::int64_t& evaluations, const Part& part) {
    if (!goes_on() || claim_.inputs->types().empty() || budget.evaluations == 0) return;
    const SafetyValve valve(options_, budget);
    Tally found = part(budget, valve.options());
    evidence_.was_too_slow = evidence_.was_too_slow || valve.has_opened();
    evaluations += found.counts.total();
    const bool is_the_end = found.is_over() || found.counts.broken > 0;
    if (is_the_end && evidence_.tally.counts.cases == 0) {
      evidence_.tally.merge(std::move(found));
    } else {
      evidence_.tally.merge_findings(std::move(found));
    }
  }

  // Shards do not share a list, so that one can say what it has exhausted.
  void run_list(Allowance allowance,
                Census (*list)(const ClaimDefinition&, const Budget&, const RunOptions&)) {
    if (options_.shard.index > 1) return;
    run(budget_of(allowance).share(options_.shard.count), evidence_.small_cases,
        [&](const Budget& budget, const RunOptions& options) {
          Census census = list(claim_, budget, options);
          if (!census.exhausted.empty()) evidence_.exhausted.push_back(census.exhausted);
          return std::move(census.tally);
        });
  }

  void run_famous(int above, int up_to) {
    run(budget_of(kFamousGraphs), evidence_.corner_cases,
        [&](const Budget& budget, const RunOptions& options) {
          return run_famous_graphs(claim_, above, up_to, budget, options);
        });
  }

 private:
  const ClaimDefinition& claim_;
  Evidence& evidence_;
  RunOptions options_;
};

Budget search_budget(const ClaimDefinition& claim, const Campaign& campaign, Allowance usual) {
  if (!claim.search_cases) return campaign.budget_of(usual);
  const double per_case =
      static_cast<double>(*claim.search_cases) / static_cast<double>(claim.cases);
  return campaign.budget_of({per_case, HUGE_VAL});
}

void add_generated(const ClaimDefinition& claim, Evidence& evidence, const RunOptions& options) {
  Campaign campaign(claim, evidence, options);
  const std::optional<GraphFamily> family = claim.inputs->graphs();
  const int usual_order = family ? family->orders.max : 0;
  campaign.run_list(kSmallGraphs, run_small_graphs);
  campaign.run_list(kSmallCases, run_small_cases);
  campaign.run_famous(0, usual_order);
  campaign.run(
      campaign.budget_of(kCorners), evidence.corner_cases,
      [&](const Budget& budget, const RunOptions& own) { return run_corners(claim, budget, own); });
  if (!campaign.goes_on()) return;

  Tally& tally = evidence.tally;
  const std::int64_t wanted =
      claim.inputs->types().empty() ? 1 : options.share_of(options.cases_for(claim));
  evidence.standard.fewest_cases = tally.counts.cases + (wanted + kFewestOneIn - 1) / kFewestOneIn;
  Tally drawn = run_random_cases(claim, wanted, tally, options);
  const int largest_drawn = drawn.counts.largest_size;
  tally.merge(std::move(drawn));

  int farthest = 0;
  campaign.run(campaign.budget_of(kLargeCases), evidence.corner_cases,
               [&](const Budget& budget, const RunOptions& own) {
                 Expedition expedition = run_large_cases(claim, largest_drawn, budget, own);
                 farthest = expedition.farthest;
                 return std::move(expedition.tally);
               });
  campaign.run_famous(usual_order, farthest);
  campaign.run(search_budget(claim, campaign, kSearch), evidence.search_evaluations,
               [&](const Budget& budget, const RunOptions& own) {
                 return run_search(claim,
                                   {.evaluations = budget.evaluations,
                                    .cost = budget.cost,
                                    .range = {.farthest = farthest}},
                                   own);
               });
}

Evidence attack_for_all(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                        Cases cases, const RunOptions& options) {
  const auto run_one = [&](const Specimen& specimen) {
    Tally one;
    one.add(run_trial(claim, [&] { return specimen; }, {Climb::kAll}));
    return one;
  };
  Evidence evidence{run_given(given, run_one), standard_for(claim, cases)};
  if (cases == Cases::kGivenAndGenerated) {
    add_generated(claim, evidence, options);
    evidence.standard.is_cut_short = options.interrupted();
  }
  return evidence;
}

// One round of scouting, and the tests of its suspects on fresh samples.
Tally hunt(const ClaimDefinition& claim, const Budget& budget, std::int64_t round,
           const ChanceTester& tester, const RunOptions& options) {
  auto [tally, suspects] = scout(claim, budget, round, options);
  Random seeds = options.random_for(claim, "suspects").stream(options.global_index(round));
  for (int i = 0; i < std::ssize(suspects) && !tally.violation; ++i) {
    tally.merge(
        tester.test_chosen(suspects[i], seed_from(seeds), round * Scouting::kMostSuspects + i + 1));
  }
  return std::move(tally);
}

Evidence attack_chance(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                       Cases cases, const RunOptions& options) {
  const ChanceTester tester(claim, options, static_cast<int>(given.size()));
  const auto run_one = [&](const Specimen& point) {
    return tester.test_chosen(point, options.seed);
  };
  Evidence evidence{run_given(given, run_one), standard_for(claim, cases)};
  if (cases == Cases::kGivenAndGenerated && !evidence.tally.violation) {
    evidence.tally.merge(tester.test_generated());
    Campaign campaign(claim, evidence, options);
    campaign.run(search_budget(claim, campaign, kScouting), evidence.search_evaluations,
                 [&](const Budget& budget, const RunOptions& own) {
                   return hunt(claim, budget, 0, tester, own);
                 });
  }
  evidence.standard.is_cut_short = options.interrupted();
  return evidence;
}

// Rounds of scouting, each twice as long as the last.
Tally search_chance(const ClaimDefinition& claim, const SearchBudget& budget,
                    const RunOptions& options) {
  constexpr std::int64_t kMostDoublings = 8;
  const Stopwatch stopwatch;
  RunOptions timed = options;
  timed.interrupted = [&] { return options.interrupted() || stopwatch.seconds() > budget.seconds; };
  const ChanceTester tester(claim, timed);
  const Budget first = Budget::of(claim, {}, kScouting.per_case, kScouting.seconds);
  Tally tally;
  for (std::int64_t round = 0; tally.counts.total() < budget.evaluations && !tally.is_over() &&
                               tally.counts.undecided == 0 && !timed.interrupted();
       ++round) {
    Budget of_round = first.share(std::exp2(std::min(round, kMostDoublings)));
    of_round.evaluations =
        std::min(of_round.evaluations, budget.evaluations - tally.counts.total());
    Tally found = hunt(claim, of_round, round, tester, timed);
    const bool is_barren = found.counts.total() == 0;
    tally.merge(std::move(found));
    if (is_barren) break;
  }
  return tally;
}

}  // namespace

Evidence attack(const ClaimDefinition& claim, const std::vector<GivenCase>& given, Cases cases,
                const RunOptions& options) {
  return (claim.chance ? attack_chance : attack_for_all)(claim, given, cases, options);
}

Evidence attack_by_search(const ClaimDefinition& claim, const SearchBudget& budget,
                          const RunOptions& options) {
  Evidence evidence{(claim.chance ? search_chance : run_search)(claim, budget, options),
                    {.allows_skipping = true}};
  evidence.standard.is_cut_short = options.interrupted() && evidence.tally.counts.cases == 0;
  evidence.search_evaluations = evidence.tally.counts.total();
  return evidence;
}

}  // namespace lemmacheck
