#include "algorithms/graph/random_models.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "clique/support.hpp"

namespace lemmacheck {
namespace {

TEST(RandomGraph, IsSimpleAndSpansEmptyToComplete) {
  Random random(1);
  for (const int n : {0, 1, 2, 3, 17, 33, 63, 64, 65, 129, 600}) {
    EXPECT_TRUE(is_simple(random_graph(n, 0.3, random))) << n;
    EXPECT_EQ(random_graph(n, 0, random), Graph(n));
    EXPECT_EQ(random_graph(n, 1, random), complement(Graph(n)));
  }
}

TEST(RandomGraph, GivesEveryGraphOnFourVerticesItsProbability) {
  const int samples = 20'000;
  Random random(2);
  for (const double p : {0.5, 0.4, 0.625}) {
    std::map<std::vector<Edge>, int> counts;
    for (int i = 0; i < samples; ++i) ++counts[random_graph(4, p, random).edges()];
    EXPECT_EQ(counts.size(), 64);
    for (const auto& [edges, count] : counts) {
      expect_binomial(count, samples,
                      std::pow(p, edges.size()) * std::pow(1 - p, 6 - edges.size()));
    }
  }
}

TEST(RandomGraph, HasTheRightDensityWhenLarge) {
  const int n = 2100;
  Random random(3);
  for (const double p : {1e-4, 0.1, 1.0 / 3, 0.5, 0.999}) {
    expect_binomial(random_graph(n, p, random).edge_count(), n * (n - 1) / 2.0, p);
  }
}

TEST(RandomGraph, RepeatsNoWord) {
  Random random(4);
  const Graph graph = random_graph(1088, 0.5, random);
  std::set<Graph::Word> words;
  for (int v = 0; v < graph.order(); ++v) words.insert(graph.row(v).begin(), graph.row(v).end());
  EXPECT_EQ(words.size(), graph.order() * graph.words_per_row());
}

TEST(ThinOut, KeepsItsShareOfTheEdgesAndAddsNone) {
  Random random(5);
  Graph graph = graph_where(200, [](int u, int v) { return (u + v) % 2 == 1; });
  thin_out(graph, 0.25, random);
  EXPECT_TRUE(is_simple(graph));
  for (const auto& [u, v] : graph.edges()) ASSERT_EQ((u + v) % 2, 1);
  expect_binomial(graph.edge_count(), 100 * 100, 0.25);
}

TEST(PlantedClique, IsUniformAndLeavesTheOtherPairsFair) {
  const int samples = 5'000;
  Random random(6);
  std::map<VertexSet, int> counts;
  std::int64_t other_edges = 0;
  for (int i = 0; i < samples; ++i) {
    const auto [graph, clique] = planted_clique(5, 3, random);
    ASSERT_TRUE(is_clique(graph, clique));
    ++counts[clique];
    other_edges += graph.edge_count() - 3;
  }
  EXPECT_EQ(counts.size(), 10);
  for (const auto& [clique, count] : counts) expect_binomial(count, samples, 0.1);
  expect_binomial(other_edges, 7 * samples, 0.5);
}

TEST(PlantedClique, DependsOnTheSeedAndNotOnTheThreads) {
  const auto sample = [](int seed, int threads) {
    Random random(seed);
    return on_threads(threads, [&] { return planted_clique(2500, 100, random).graph; });
  };
  EXPECT_EQ(sample(7, 1), sample(7, 3));
  EXPECT_NE(sample(7, 1), sample(8, 1));
}

TEST(RandomModels, RefuseBadParameters) {
  Random random(9);
  for (const double p : {-0.1, 1.1, std::nan("")}) {
    EXPECT_THROW(random_graph(3, p, random), std::invalid_argument);
  }
  EXPECT_THROW(planted_clique(3, 4, random), std::invalid_argument);
  EXPECT_THROW(planted_clique(3, -1, random), std::invalid_argument);
  EXPECT_EQ(planted_clique(3, 0, random).clique, VertexSet());
  EXPECT_EQ(planted_clique(3, 3, random).graph.edge_count(), 3);
}

}  // namespace
}  // namespace lemmacheck
