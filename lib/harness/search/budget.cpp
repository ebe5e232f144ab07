#include "harness/search/budget.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

#include "harness/judge/stopwatch.hpp"

namespace lemmacheck {
namespace {

constexpr double kCostOfASecond = 1e9;

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

}  // namespace

Budget Budget::of(const ClaimDefinition& claim, const RunOptions& options, double per_case,
                  double seconds) {
  const auto cases = static_cast<double>(options.share_of(options.cases_for(claim)));
  // A claim that asks for fewer cases than usual has a slow body, and no less time.
  const auto usual = static_cast<double>(std::min(claim.cases, ClaimDefinition::kUsualCases));
  return {std::llround(per_case * cases), seconds * kCostOfASecond * cases / usual};
}

Budget Budget::share(double part) const {
  return {std::llround(part * static_cast<double>(evaluations)), part * cost};
}

SafetyValve::SafetyValve(const RunOptions& options, const Budget& budget) : options_(options) {
  constexpr double kTimesTheCost = 12, kFewestSeconds = 2, kTimesWhileWaiting = 5;
  const double most = std::max(kFewestSeconds, kTimesTheCost * budget.cost / kCostOfASecond);
  options_.interrupted = [this, most, stopwatch = Stopwatch(), interrupted = options.interrupted,
                          start = seconds_on(CLOCK_PROCESS_CPUTIME_ID)] {
    // The wall clock is the quicker to read, and alone sees a body that waits for another program.
    if (const double seconds = stopwatch.seconds();
        seconds > most && (seconds > kTimesWhileWaiting * most ||
                           seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start > most)) {
      has_opened_ = true;
    }
    return interrupted() || has_opened_;
  };
}

double seconds_of_this_thread() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }

bool run_in_turn(std::int64_t count, const MakeCase& make, const Budget& budget, Climber& climber,
                 Tally& tally, const RunOptions& options) {
  constexpr double kShortestBatch = 4, kLongestBatch = 1 << 13;
  std::int64_t done = 0;
  while (done < count && !tally.is_over() && !budget.is_spent_by(tally)) {
    const auto so_far = static_cast<double>(tally.counts.total());
    const auto cost = static_cast<double>(tally.cost);
    const double affordable =
        std::min(4 * so_far, (budget.cost - cost) * (so_far + 1) / (cost + 1));
    const std::int64_t batch = std::min(
        {count - done, budget.evaluations - tally.counts.total(),
         static_cast<std::int64_t>(std::clamp(affordable, kShortestBatch, kLongestBatch))});
    tally.merge(tally_in_order(batch, [&](std::int64_t i, Tally& part) {
      if (!options.interrupted()) part.add(make(done + i));
    }));
    climber.settle(tally);
    if (options.interrupted()) return false;
    options.progress(batch, tally.closest ? tally.closest->outcome.margin : std::nullopt);
    done += batch;
  }
  return done == count && !tally.is_over();
}

}  // namespace lemmacheck
