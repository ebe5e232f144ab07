#include "harness/search/corners.hpp"

#include <algorithm>

namespace lemmacheck {
namespace {

// The size that was asked of its domains, which a built input need not show.
int extent_of(const Specimen& specimen) {
  int extent = std::max(specimen.size, specimen.is_far ? size_of(specimen.input) : 0);
  for (const Specimen& part : specimen.parts) extent = std::max(extent, extent_of(part));
  return extent;
}

}  // namespace

Tally run_corners(const ClaimDefinition& claim, const Budget& budget, const RunOptions& options) {
  const Random streams = options.random_for(claim, "corners");
  const auto make = [&](std::int64_t i) {
    Random random = streams.stream(options.global_index(i));
    const Range range{.corner = i % 4 == 0 ? Range::kEnds : Range::kAny};
    return run_trial(claim, [&] { return claim.inputs->draw(random, range); });
  };
  Climber climber(claim, options, Climber::kOfRandomCases);
  Tally tally;
  run_in_turn(budget.evaluations, make, budget, climber, tally, options);
  return tally;
}

Expedition run_large_cases(const ClaimDefinition& claim, int size, const Budget& budget,
                           const RunOptions& options) {
  constexpr int kUsualSteps = 10, kFewestCases = 4;
  // A body may take exponential time in loops of its own, which only the clock shows.
  constexpr double kMostUncountedSeconds = 0.02, kMostSecondsForACost = 40e-9;
  const Budget of_a_step = budget.share(1.0 / kUsualSteps);
  const Random streams = options.random_for(claim, "large cases");
  Climber climber(claim, options, Climber::kOfRandomCases);
  Expedition expedition;
  if (of_a_step.evaluations == 0) return expedition;
  for (std::int64_t serial = 0;;) {
    size += std::max(1, size / (size < 32 ? 8 : 3));
    Tally step;
    int extent = 0;
    bool is_too_slow = false;
    for (int i = 0; (i < kFewestCases || !of_a_step.is_spent_by(step)) && !is_too_slow &&
                    !step.is_over() && !options.interrupted();
         ++i) {
      Random random = streams.stream(options.global_index(serial++));
      const Range range{.farthest = size,
                        .is_at_limit = true,
                        .corner = i == 1 || i % 4 == 3 ? Range::kNone : Range::kAny};
      const double start = seconds_of_this_thread();
      Trial trial =
          run_trial(claim, [&] { return claim.inputs->draw(random, range); }, options.care());
      const double seconds = seconds_of_this_thread() - start;
      const auto cost = static_cast<double>(trial.outcome.cost);
      const auto cost_in_doubles = static_cast<double>(trial.outcome.cost_in_doubles());
      is_too_slow = cost_in_doubles > 2 * of_a_step.cost ||
                    seconds > kMostUncountedSeconds + kMostSecondsForACost * cost;
      extent = std::max(extent, extent_of(trial.specimen));
      step.add(std::move(trial));
    }
    climber.settle(step);
    const bool is_last = is_too_slow || step.is_over() || step.counts.broken > 0 ||
                         step.counts.skipped == step.counts.total() || extent < size;
    if (!is_too_slow && step.counts.skipped < step.counts.total()) expedition.farthest = size;
    expedition.tally.merge(std::move(step));
    if (is_last) return expedition;
  }
}

}  // namespace lemmacheck
