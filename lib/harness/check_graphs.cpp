#include <fmt/core.h>

#include <algorithm>

#include "algorithms/numeric/parallel.hpp"
#include "harness/check.hpp"
#include "harness/conclude.hpp"
#include "harness/stopwatch.hpp"
#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

constexpr int kLargestOrderQuoted = 30;

// This shard's next graphs: a bounded number of them, and of their bits.
std::vector<LabelledGraph> next_batch(GraphReader& reader, const Shard& shard, std::int64_t& read,
                                      std::exception_ptr& damage) {
  constexpr std::size_t kMostGraphs = 1 << 14;
  constexpr std::int64_t kMostBits = 1 << 27;
  std::vector<LabelledGraph> batch;
  try {
    for (std::int64_t bits = 0; batch.size() < kMostGraphs && bits < kMostBits;) {
      if (!batch.empty() && !reader.has_input_at_hand()) break;
      std::optional<LabelledGraph> next = reader.next();
      if (!next) break;
      if (read++ % shard.count != shard.index - 1) continue;
      bits += std::int64_t{next->graph.order()} * next->graph.order();
      batch.push_back(std::move(*next));
    }
  } catch (const InputError&) {
    damage = std::current_exception();
  }
  return batch;
}

Tally run_batch(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                const std::string& file, const RunOptions& options) {
  // The claim's other inputs are drawn: this many times, in case some miss the hypothesis.
  const int draws = claim.input_types.size() == 1 ? 1 : 20;
  const Random streams = options.random_for(claim, "graphs");
  return tally_in_order(std::ssize(batch), [&](std::int64_t i, Tally& part) {
    if (options.interrupted()) return;
    Random random = streams.stream(batch[i].line);
    const auto attempt = [&] {
      return run_trial(claim, [&] {
        std::optional<Specimen> specimen = claim.inputs->around(batch[i].graph, random);
        assume(specimen.has_value());
        return std::move(*specimen);
      });
    };
    Trial trial = attempt();
    for (int draw = 1; draw < draws && trial.outcome.is_discarded(); ++draw) trial = attempt();
    trial.origin = fmt::format("{}:{}", file, batch[i].line);
    if (trial.outcome.kind == Outcome::Kind::kViolated) {
      const int order = batch[i].graph.order();
      if (order <= kLargestOrderQuoted) trial.origin += ", the graph " + to_graph6(batch[i].graph);
      for (int v = 0; v < order; ++v)
        trial.specimen.graph_part().labels.push_back(batch[i].labels[v]);
    }
    part.add(trial);
  });
}

}  // namespace

bool takes_a_graph(const ClaimDefinition& claim) {
  return claim.body && std::ranges::count(claim.input_types, kValueIndex<Graph>) > 0;
}

GraphCheck check_on_graphs(const std::vector<const ClaimDefinition*>& claims, GraphReader& reader,
                           const RunOptions& options) {
  if (claims.empty())
    throw InputError("no claim is about every graph of some class, so none can take --input");
  for (const ClaimDefinition* claim : claims) {
    if (!takes_a_graph(*claim)) {
      throw InputError(claim->id +
                       " is not about every graph of some class, so it cannot take --input");
    }
  }
  std::vector<Tally> tallies(claims.size());
  std::vector<double> seconds(claims.size());
  const auto is_open = [](const Tally& tally) { return !tally.violation; };
  GraphCheck check;
  for (std::int64_t read = 0;
       !check.damage && std::ranges::any_of(tallies, is_open) && !options.interrupted();) {
    const std::vector<LabelledGraph> batch = next_batch(reader, options.shard, read, check.damage);
    if (batch.empty()) break;
    parallel_for(std::ssize(claims), [&](std::int64_t c) {
      const Stopwatch stopwatch;
      if (is_open(tallies[c]))
        tallies[c].merge(run_batch(*claims[c], batch, reader.name(), options));
      seconds[c] += stopwatch.seconds();
    });
    options.progress(std::ssize(batch), std::nullopt);
  }
  for (std::size_t c = 0; c < claims.size(); ++c) {
    if (check.damage && is_open(tallies[c])) continue;
    const Stopwatch stopwatch;
    Result& result = check.results.emplace_back(conclude(*claims[c], tallies[c],
                                                         {.is_cut_short = options.interrupted()},
                                                         judge_of(*claims[c]), options));
    if (result.verdict == Verdict::kVacuous) {
      result.reason = fmt::format(
          "none of the {} graphs meets the hypothesis and is known to be in the generator's class "
          "(gen::custom and gen::build seldom know)",
          result.counts.total());
    }
    result.input = reader.name();
    result.seconds = seconds[c] + stopwatch.seconds();
  }
  return check;
}

}  // namespace lemmacheck
