#include "harness/search/random_cases.hpp"

#include <algorithm>

#include "harness/judge/climber.hpp"

namespace lemmacheck {

Tally run_random_cases(const ClaimDefinition& claim, std::int64_t wanted, const Tally& earlier,
                       const RunOptions& options) {
  constexpr std::int64_t kFirstBatch = 250, kLargestBatch = 1 << 13;
  constexpr std::int64_t kFewestDraws = 1000;
  const std::int64_t most_draws = std::max(kFewestDraws, kDrawsPerCase * wanted);
  const Random streams = options.random_for(claim, "cases");
  Climber climber(claim, options, Climber::kOfRandomCases);
  Tally tally;
  while (!tally.is_over() && !options.interrupted()) {
    const Counts& counts = tally.counts;
    const std::int64_t drawn = counts.total();
    // Cases that met the hypothesis and do not count are made up for, unless they are many.
    const std::int64_t uncounted = counts.undecided + counts.skipped + counts.unsettled;
    std::int64_t missing = wanted - counts.cases - (uncounted > wanted / 10 ? uncounted : 0);
    Counts tested = earlier.all_counts();
    tested += tally.all_counts();
    const bool has_idle_part =
        tested.missing_class(claim.required_classes) || tested.idle_premise();
    if (missing <= 0 && has_idle_part && uncounted <= wanted) missing = 1 + drawn / 8;
    const std::int64_t batch =
        std::min({missing, most_draws - drawn, kLargestBatch, kFirstBatch + 8 * drawn});
    if (batch <= 0 || (counts.cases == 0 && counts.undecided >= kFewestDraws)) break;
    tally.merge(tally_in_order(batch, [&](std::int64_t i, Tally& part) {
      if (options.interrupted()) return;
      Random random = streams.stream(options.global_index(drawn + i));
      part.add(run_trial(claim, [&] { return claim.inputs->draw(random, {}); }));
    }));
    climber.settle(tally);
    options.progress(counts.total() - drawn,
                     tally.closest ? tally.closest->outcome.margin : std::nullopt);
  }
  return tally;
}

}  // namespace lemmacheck
