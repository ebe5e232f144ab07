#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/sdp/feasible_pair.hpp"
#include "algorithms/sdp/solver.hpp"
#include "algorithms/sdp/theta.hpp"

namespace lemmacheck {
namespace {

// Cycles through many graphs where they are small, because their costs differ widely. A fault in a
// method leaves the bounds true, and shows here: in the time, and in the mean count of steps.
void time_theta(benchmark::State& state, const std::function<Graph(int, Random&)>& sample) {
  const auto order = static_cast<int>(state.range(0));
  Random random(1);
  std::vector<Graph> graphs(std::max(1, 100'000 / (order * order)));
  std::ranges::generate(graphs, [&] { return sample(order, random); });
  double steps = 0;
  while (state.KeepRunningBatch(std::ssize(graphs))) {
    for (const Graph& graph : graphs) {
      const ThetaSummary summary = solve_theta(graph);
      if (!summary.converged) state.SkipWithError("theta did not converge");
      steps += summary.iterations;
    }
  }
  state.counters["steps"] = {steps, benchmark::Counter::kAvgIterations};
  state.SetItemsProcessed(state.iterations());
}

void theta_random(benchmark::State& state) {
  const double density = static_cast<double>(state.range(1)) / 100;
  time_theta(state, [&](int n, Random& random) { return random_graph(n, density, random); });
}

void theta_planted(benchmark::State& state, Adversary adversary) {
  time_theta(state, [&](int n, Random& random) {
    const PlantedClique planted = planted_clique(n, static_cast<int>(state.range(1)), random);
    return complement(attacked(planted.graph, planted.clique, adversary, random));
  });
}

void general_program(benchmark::State& state) {
  Random random(1);
  std::vector<FeasiblePair> pairs;
  while (pairs.size() < 32) {
    pairs.push_back(random_feasible_pair(static_cast<int>(state.range(0)),
                                         static_cast<int>(state.range(1)), Feasibility::kStrict,
                                         random));
  }
  double steps = 0;
  while (state.KeepRunningBatch(std::ssize(pairs))) {
    for (const FeasiblePair& pair : pairs) {
      const SolverSummary summary = solve(pair.program);
      if (!summary.converged) state.SkipWithError("the solver did not converge");
      steps += summary.iterations;
    }
  }
  state.counters["steps"] = {steps, benchmark::Counter::kAvgIterations};
}

void planted_sizes(benchmark::internal::Benchmark* family) {
  family->ArgNames({"n", "k"})
      ->Args({60, 11})
      ->Args({100, 15})
      ->Args({200, 30})
      ->Unit(benchmark::kMillisecond);
}

BENCHMARK(theta_random)
    ->ArgNames({"n", "percent"})
    ->ArgsProduct({{8, 12, 40, 100, 200}, {10, 50, 90}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(theta_planted, none, Adversary::kNone)->Apply(planted_sizes);
BENCHMARK_CAPTURE(theta_planted, bisect, Adversary::kBisect)->Apply(planted_sizes);
BENCHMARK_CAPTURE(theta_planted, four_blocks, Adversary::kFourBlocks)->Apply(planted_sizes);
BENCHMARK(general_program)
    ->ArgNames({"n", "m"})
    ->Args({8, 10})
    ->Args({20, 40})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace lemmacheck
