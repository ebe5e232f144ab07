#include <fmt/core.h>

#include "harness/run/attack.hpp"
#include "harness/run/chance.hpp"
#include "harness/search/small_cases.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

// The claim's other inputs are drawn: several times, in case some miss the hypothesis.
JudgeGraph judge_of_graphs(const ClaimDefinition& claim, const RunOptions& options) {
  const int draws = claim.inputs->types().size() == 1 ? 1 : 20;
  return [&, draws, streams = options.random_for(claim, "graphs"),
          tester = ChanceTester(claim, options)](const Graph& graph, std::int64_t serial) {
    Random random = streams.stream(serial);
    const auto make = [&] {
      Specimen specimen = member(claim.inputs->around(graph, random));
      // A built input may have made another graph of it.
      const Graph* first = first_graph(specimen.input);
      assume(first != nullptr && *first == graph);
      return specimen;
    };
    const auto attempt = [&] {
      return claim.chance ? tester.test_listed(std::cref(make), serial)
                          : run_trial(claim, std::cref(make), {Climb::kWide});
    };
    Trial trial = attempt();
    for (int draw = 1; draw < draws && trial.outcome.is_discarded(); ++draw) trial = attempt();
    return trial;
  };
}

}  // namespace

Evidence attack_with_graphs(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                            const std::string& file, const RunOptions& options) {
  constexpr int kLargestOrderQuoted = 30;
  const JudgeGraph judge = judge_of_graphs(claim, options);
  Tally tally = tally_in_order(std::ssize(batch), [&](std::int64_t i, Tally& part) {
    if (options.interrupted()) return;
    Trial trial = judge(batch[i].graph, std::max<std::int64_t>(1, batch[i].line));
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
  // A premise need only be met in some batch.
  return {std::move(tally), {.needs_premises = false, .is_cut_short = options.interrupted()}};
}

Evidence attack_with_all_graphs(const ClaimDefinition& claim, int order,
                                const RunOptions& options) {
  Census census = run_graphs_up_to(claim, order, judge_of_graphs(claim, options), options);
  // One shard need not meet every premise.
  Evidence evidence{
      std::move(census.tally),
      {.needs_premises = options.shard.count == 1, .is_cut_short = options.interrupted()}};
  if (!census.exhausted.empty()) evidence.exhausted.push_back(census.exhausted);
  return evidence;
}

}  // namespace lemmacheck
