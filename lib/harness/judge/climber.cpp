#include "harness/judge/climber.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "algorithms/numeric/parallel.hpp"

namespace lemmacheck {
namespace {

constexpr double kLoosestNarrow = 1e-10;
constexpr int kMostFruitless = 8;
// Of running the body twice more, which the tape does not count.
constexpr std::int64_t kWorkOfAClimb = 400;

// That of one eigenproblem of its size in balls.
double likely_work(const Trial& trial) { return 30 * std::pow(size_of(trial.specimen.input), 3); }

std::vector<const Trial*> in_turns(const std::vector<const Trial*>& as_they_came) {
  std::vector<const Trial*> simplest = as_they_came, widest = as_they_came, turns;
  std::ranges::stable_sort(simplest, {}, [](const Trial* t) { return size_of(t->specimen.input); });
  std::ranges::stable_sort(widest, {}, [](const Trial* t) { return -t->outcome.looseness; });
  std::set<const Trial*> taken;
  for (std::size_t i = 0; i < as_they_came.size(); ++i) {
    for (const Trial* trial : {simplest[i], widest[i], as_they_came[i]}) {
      if (taken.insert(trial).second) turns.push_back(trial);
    }
  }
  return turns;
}

}  // namespace

Climber::Climber(const ClaimDefinition& claim, const RunOptions& options, const Rates& rates)
    : claim_(claim), options_(options), rates_(rates), wide_{.free_climbs = rates.fewest_wide} {}

void Climber::settle(Tally& tally) {
  wide_.work += rates_.wide * (tally.discrete_load + tally.real_load);
  discrete_.work += rates_.discrete * tally.discrete_load;
  real_.work += rates_.real * tally.real_load;
  const std::vector<Trial> overlaps = tally.take_overlaps();
  std::vector<const Trial*> wide, discrete, real;
  std::set<std::pair<int, double>> seen;  // Small cases come up again and again.
  for (const Trial& trial : overlaps) {
    const double looseness = trial.outcome.looseness;
    if (!trial.outcome.is_decided() ||
        (looseness > kLoosestNarrow && fruitless_ < kMostFruitless)) {
      wide.push_back(&trial);
    } else if (seen.emplace(size_of(trial.specimen.input), looseness).second) {
      const bool on_discrete = is_discrete(trial.specimen.input);
      // One large case must not overdraw a small budget many times over.
      if (likely_work(trial) <= (on_discrete ? discrete_ : real_).work)
        (on_discrete ? discrete : real).push_back(&trial);
    }
  }
  climb(wide, wide_, tally);
  climb(discrete, discrete_, tally);
  climb(real, real_, tally);
}

void Climber::climb(const std::vector<const Trial*>& overlaps, Purse& purse, Tally& tally) {
  constexpr std::size_t kLongestRound = 32;
  if (!purse.can_pay()) return;
  const std::vector<const Trial*> trials = in_turns(overlaps);
  // In rounds of fixed lengths, so that the same cases climb on any number of threads.
  for (std::size_t done = 0;
       done < trials.size() && purse.can_pay() && !tally.is_over() && !options_.interrupted();) {
    std::vector<Outcome> round(std::min({1 + done / 4, kLongestRound, trials.size() - done}));
    parallel_for(std::ssize(round), [&](std::int64_t i) {
      round[i] = run_trial(
                     claim_, [&] { return trials[done + i]->specimen; }, options_.care(Climb::kAll))
                     .outcome;
    });
    for (Outcome& outcome : round) {
      const Trial& before = *trials[done++];
      purse.work -= static_cast<double>(kWorkOfAClimb + outcome.work);
      --purse.free_climbs;
      if (before.outcome.is_decided() && outcome.looseness > kLoosestNarrow) ++fruitless_;
      tally.replace(before, std::move(outcome));
    }
  }
}

}  // namespace lemmacheck
