#include <fmt/core.h>

#include <algorithm>

#include "harness/check.hpp"
#include "harness/climber.hpp"
#include "harness/conclude.hpp"
#include "harness/stopwatch.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

constexpr int kLargestOrderQuoted = 30;

Tally run_batch(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                const std::string& file, const RunOptions& options) {
  // The claim's other inputs are drawn: this many times, in case some miss the hypothesis.
  const int draws = claim.input_types.size() == 1 ? 1 : 20;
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

bool takes_a_graph(const ClaimDefinition& claim) {
  return claim.body && std::ranges::count(claim.input_types, kValueIndex<Graph>) > 0;
}

Result check_on_graphs(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                       const std::string& file, UndecidedCase undecided,
                       const RunOptions& options) {
  const Stopwatch stopwatch;
  const Tally tally = run_batch(claim, batch, file, options);
  RunOptions concluding = options;
  if (!tally.violation && undecided == UndecidedCase::kLeave) concluding.shrinks = false;
  // A premise need only be met in some batch.
  Result result =
      conclude(claim, tally, {.needs_premises = false, .is_cut_short = options.interrupted()},
               judge_of(claim), concluding);
  result.input = file;
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace lemmacheck
