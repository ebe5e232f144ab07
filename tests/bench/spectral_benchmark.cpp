#include <benchmark/benchmark.h>

#include "algorithms/clique/expectation.hpp"
#include "algorithms/clique/spectral.hpp"
#include "algorithms/graph/adjacency_product.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/parallel.hpp"

namespace lemmacheck {
namespace {

// Every benchmark here runs on one thread. Its arguments are n and k, or n and the digits.
PlantedClique sample(const benchmark::State& state, Random& random) {
  set_thread_count(1);
  return planted_clique(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)), random);
}

void sample_planted_clique(benchmark::State& state) {
  Random random(1);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(sample(state, random));
}

// Each iteration has a graph of its own, since the number of Lanczos steps varies.
void recover_spectrally(benchmark::State& state) {
  Random random(1);
  int exact = 0;
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    const auto [graph, clique] = sample(state, random);
    state.ResumeTiming();
    if (spectral_recovery(graph, static_cast<int>(clique.size())) == clique) ++exact;
  }
  state.counters["exact"] = {static_cast<double>(exact), benchmark::Counter::kAvgIterations};
}

void estimate_deviation(benchmark::State& state) {
  Random random(1);
  const auto [graph, clique] = sample(state, random);
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(estimate_deviation_norm(graph, clique));
  }
}

// Its items are matrix entries.
void multiply_by_adjacency(benchmark::State& state) {
  set_thread_count(1);
  const auto n = static_cast<int>(state.range(0));
  Random random(1);
  const Graph graph = random_graph(n, 0.5, random);
  Eigen::VectorXd x(n);
  for (double& entry : x) entry = random.normal();
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(adjacency_product(graph, x, static_cast<int>(state.range(1))));
  }
  state.SetItemsProcessed(state.iterations() * n * n);
}

BENCHMARK(sample_planted_clique)
    ->Args({8, 4})
    ->Args({100, 30})
    ->Args({20'000, 424})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(recover_spectrally)
    ->Args({50, 21})
    ->Args({500, 35})
    ->Args({500, 67})
    ->Args({2000, 54})
    ->Args({2000, 134})
    ->Args({20'000, 424})
    ->Unit(benchmark::kMicrosecond);
BENCHMARK(estimate_deviation)->Args({20'000, 14'143})->Unit(benchmark::kMicrosecond);
BENCHMARK(multiply_by_adjacency)
    ->ArgsProduct({{2000, 20'000}, {1, 3, kFullDigits}})
    ->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace lemmacheck
