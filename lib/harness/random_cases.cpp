#include "harness/random_cases.hpp"

#include <algorithm>

namespace lemmacheck {

std::optional<std::string> missing_class(const ClaimDefinition& claim, const Counts& counts) {
  for (const std::string& name : claim.required_classes) {
    if (!counts.classes.contains(name)) return name;
  }
  return std::nullopt;
}

Tally run_random_cases(const ClaimDefinition& claim, std::int64_t wanted,
                       const RunOptions& options) {
  constexpr std::int64_t kLargestBatch = 1 << 15;
  constexpr std::int64_t kFewestDraws = 1000;
  const std::int64_t most_draws = std::max(kFewestDraws, kDrawsPerCase * wanted);
  const Random streams = options.random_for(claim, "cases");
  Tally tally;
  while (!tally.violation && !options.interrupted()) {
    const std::int64_t drawn = tally.counts.total();
    // Undecided cases are made up for, unless they are so many that the verdict is settled.
    std::int64_t missing = tally.counts.undecided > wanted / 10
                               ? wanted - tally.counts.cases - tally.counts.undecided
                               : wanted - tally.counts.cases;
    if (missing <= 0 && missing_class(claim, tally.counts) && tally.counts.undecided <= wanted)
      missing = 1 + drawn / 8;
    const std::int64_t batch =
        std::min({missing, most_draws - drawn, kLargestBatch, kFewestDraws + 8 * drawn});
    if (batch <= 0 || (tally.counts.cases == 0 && tally.counts.undecided >= kFewestDraws)) break;
    tally.merge(tally_in_order(batch, [&](std::int64_t i, Tally& part) {
      if (options.interrupted()) return;
      Random random = streams.stream(options.global_index(drawn + i));
      part.add(run_trial(claim, [&] { return claim.inputs->draw(random); }));
    }));
    options.progress(tally.counts.total() - drawn,
                     tally.closest ? tally.closest->outcome.margin : std::nullopt);
  }
  return tally;
}

}  // namespace lemmacheck
