#include "harness/run/simplest.hpp"

#include <algorithm>

#include "harness/judge/stopwatch.hpp"
#include "harness/search/search.hpp"

namespace lemmacheck {
namespace {

constexpr double kMostSecondsOfShrinking = 20;

// A case of real numbers that is too large to read is worth the time of the optimiser.
SearchBudget budget_below(const Specimen& specimen, const ClaimDefinition& claim) {
  constexpr int kLargestReadable = 8;
  constexpr std::int64_t kUsualEvaluations = 3000;
  const int size = size_of(specimen.input);
  const Range range{.farthest = kLargestSize, .largest = size - 1};
  if (size > kLargestReadable && !is_discrete(specimen.input))
    return {.evaluations = 20 * claim.cases, .cost = 2e9, .range = range};
  return {.evaluations = std::min(kUsualEvaluations, 2 * claim.cases), .cost = 2e8, .range = range};
}

Shrunk smallest(const ClaimDefinition& claim, const Trial& failure, const Judge& judge,
                const RunOptions& options) {
  const Stopwatch stopwatch;
  RunOptions limited = options;
  limited.spares_far_cases = true;
  limited.interrupted = [&] {
    return options.interrupted() || stopwatch.seconds() > kMostSecondsOfShrinking;
  };
  Shrunk shrunk = shrink(*claim.inputs, failure, judge, limited.interrupted);
  // What was read from a file should stay a part of that.
  if (!claim.body || failure.outcome.kind != Outcome::Kind::kViolated || !failure.origin.empty())
    return shrunk;
  for (int size = size_of(shrunk.simplest.specimen.input); size > 2;
       size = size_of(shrunk.simplest.specimen.input)) {
    const SearchBudget budget = budget_below(shrunk.simplest.specimen, claim);
    const std::optional<Trial> found = run_search(claim, budget, limited).violation;
    if (!found || size_of(found->specimen.input) >= size) break;
    Shrunk smaller = shrink(*claim.inputs, *found, judge, limited.interrupted);
    if (smaller.worst.margin > shrunk.worst.margin) shrunk.worst = std::move(smaller.worst);
    shrunk.simplest = std::move(smaller.simplest);
  }
  return shrunk;
}

}  // namespace

Shrunk simplest_form(const ClaimDefinition& claim, const Trial& failure, const Judge& judge,
                     const RunOptions& options) {
  Shrunk shrunk = options.shrinks && !failure.is_saved ? smallest(claim, failure, judge, options)
                                                       : Shrunk{failure, failure.outcome};
  Outcome shown = judge(shrunk.simplest.specimen, {.climb = Climb::kAll, .notes = Notes::kKeep});
  Outcome& outcome = shrunk.simplest.outcome;
  if (shrunk.worst.describe_comparison() == outcome.describe_comparison())
    shrunk.worst.sides = shown.sides;
  outcome.notes = std::move(shown.notes);
  outcome.sides = std::move(shown.sides);
  return shrunk;
}

}  // namespace lemmacheck
