#include <benchmark/benchmark.h>

#include <algorithm>
#include <functional>
#include <vector>

#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/sdp/theta.hpp"

namespace lemmacheck {
namespace {

// Cycles through many graphs where they are small, because their costs differ widely.
void time_theta(benchmark::State& state, const std::function<Graph(int, Random&)>& sample) {
  const auto order = static_cast<int>(state.range(0));
  Random random(1);
  std::vector<Graph> graphs(std::max(1, 100'000 / (order * order)));
  std::ranges::generate(graphs, [&] { return sample(order, random); });
  while (state.KeepRunningBatch(std::ssize(graphs))) {
    for (const Graph& graph : graphs) {
      if (!solve_theta(graph).converged) state.SkipWithError("theta did not converge");
    }
  }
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

void planted_sizes(benchmark::internal::Benchmark* family) {
  family->ArgNames({"n", "k"})->Args({100, 15})->Args({200, 30})->Unit(benchmark::kMillisecond);
}

BENCHMARK(theta_random)
    ->ArgNames({"n", "percent"})
    ->ArgsProduct({{8, 12, 40, 100, 200}, {10, 50, 90}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(theta_planted, none, Adversary::kNone)->Apply(planted_sizes);
BENCHMARK_CAPTURE(theta_planted, bisect, Adversary::kBisect)->Apply(planted_sizes);
BENCHMARK_CAPTURE(theta_planted, four_blocks, Adversary::kFourBlocks)->Apply(planted_sizes);

}  // namespace
}  // namespace lemmacheck
