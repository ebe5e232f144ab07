#include "algorithms/clique/spectral.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "algorithms/clique/expectation.hpp"
#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/dense_eigen.hpp"
#include "clique/support.hpp"

namespace lemmacheck {
namespace {

// Graphs of low rank, with repeated or crowded top eigenvalues, or with a greater negative one.
std::vector<Graph> awkward_graphs(int n) {
  Random random(n);
  const PlantedClique planted = planted_clique(n, n / 3, random);
  return {Graph(n),
          complement(Graph(n)),
          graph_where(n, [](int u, int) { return u == 0; }),
          graph_where(n, [](int, int v) { return v == 1; }),
          graph_where(n, [](int u, int v) { return (u + v) % 2 == 1; }),
          graph_where(n, [](int u, int v) { return u / 4 == v / 4; }),
          graph_where(n, [](int u, int v) { return u % 3 == v % 3; }),
          graph_where(n, [&](int u, int v) { return v - u == 1 || v - u == n - 1; }),
          graph_where(n, [](int u, int v) { return v < 4 || (u >= 4 && v - u == 1); }),
          random_graph(n, 1.0 / n, random),
          random_graph(n, 0.5, random),
          planted.graph,
          attacked(planted.graph, planted.clique, Adversary::kRandom, random),
          attacked(planted.graph, planted.clique, Adversary::kFourBlocks, random)};
}

class AwkwardGraphs : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(, AwkwardGraphs, testing::Values(1, 2, 12, 33, 100, 260));

TEST_P(AwkwardGraphs, GiveTheTopCentredEigenpair) {
  const int n = GetParam();
  for (const Graph& graph : awkward_graphs(n)) {
    const auto centred =
        matrix_where(n, [&](int u, int v) { return graph.has_edge(u, v) ? 0.5 : -0.5; });
    ASSERT_EQ(centred_adjacency(graph).midpoint(), centred);
    const auto [value, vector, residual] = top_centred_eigenpair(graph);
    EXPECT_NEAR(value, dense_eigenvalues(centred)[0], residual + 1e-11);
    EXPECT_NEAR(vector.norm(), 1, 1e-14);
    EXPECT_NEAR(residual, (multiply(centred, vector) - value * vector).norm(), 1e-11);
    EXPECT_LE(residual, 1e-4 * std::sqrt(n));
  }
}

TEST_P(AwkwardGraphs, GiveTheNormOfTheDeviation) {
  const int n = GetParam();
  const VertexSet set = Random(1).subset(n, (n + 1) / 2);
  const auto expected = matrix_where(n, [&](int u, int v) {
    if (u == v) return 0.0;
    return has_member(set, u) && has_member(set, v) ? 1 : 0.5;
  });
  ASSERT_EQ(expected_adjacency(n, set).midpoint(), expected);
  for (const Graph& graph : awkward_graphs(n)) {
    const auto adjacency = matrix_where(n, [&](int u, int v) { return graph.has_edge(u, v); });
    const double norm = dense_eigenvalues(adjacency - expected).cwiseAbs().maxCoeff();
    const Interval estimate = estimate_deviation_norm(graph, set);
    EXPECT_TRUE(estimate.contains(norm)) << to_string(estimate) << " misses " << norm;
    EXPECT_LE(estimate.radius(), 0.02 * norm + 1e-12);
  }
}

TEST(DeviationNorm, IsZeroIfTheCliqueIsEverything) {
  const Interval estimate = estimate_deviation_norm(complement(Graph(300)), outside({}, 300));
  EXPECT_TRUE(estimate.contains(0));
  EXPECT_LT(estimate.upper(), 1e-8);
}

RC_GTEST_PROP(LargestEntries, AreTheHeadOfAStableSort, (std::uint64_t seed)) {
  Random random(seed);
  const int n = random.integer(0, 40);
  const int k = random.integer(0, n);
  Eigen::VectorXd x(n);
  for (double& entry : x) entry = random.integer(-4, 4);
  VertexSet order = outside({}, n);
  std::ranges::stable_sort(order, [&](int u, int v) { return std::abs(x[u]) > std::abs(x[v]); });
  order.resize(k);
  std::ranges::sort(order);
  RC_ASSERT(largest_entries(x, k) == order);
}

RC_GTEST_PROP(CleanUp, KeepsWhoHasThreeQuartersOfTheCandidates, (std::uint64_t seed)) {
  Random random(seed);
  const int n = random.integer(1, 80);
  const int k = random.integer(0, n);
  const Graph graph = random_graph(n, 0.75, random);
  const VertexSet set = random.subset(n, k);
  std::vector<int> counts(n);
  VertexSet kept;
  for (int v = 0; v < n; ++v) {
    for (const int u : set) counts[v] += graph.has_edge(u, v) ? 1 : 0;
    if (counts[v] >= 0.75 * k) kept.push_back(v);
  }
  RC_ASSERT(neighbour_counts(graph, set) == counts);
  RC_ASSERT(clean_up(graph, set, k) == kept);
}

TEST(SpectralRecovery, FindsAPlantedClique) {
  Random random(1);
  for (const auto& [n, k] : {std::pair(4, 4), {150, 70}, {500, 90}, {5000, 212}}) {
    const auto [graph, clique] = planted_clique(n, k, random);
    EXPECT_EQ(spectral_recovery(graph, k), clique);
  }
}

TEST(SpectralRecovery, RefusesMisuse) {
  EXPECT_THROW(spectral_recovery(Graph(3), 0), std::invalid_argument);
  EXPECT_THROW(spectral_recovery(Graph(3), 4), std::invalid_argument);
  EXPECT_THROW(top_centred_eigenpair(Graph()), std::invalid_argument);
  EXPECT_THROW(largest_entries(Eigen::Vector2d(1, 2), 3), std::invalid_argument);
  EXPECT_THROW(largest_entries(Eigen::Vector2d(1, 2), -1), std::invalid_argument);
  EXPECT_THROW(largest_entries(Eigen::Vector2d(1, std::nan("")), 1), std::invalid_argument);
  EXPECT_THROW(neighbour_counts(Graph(3), {3}), std::out_of_range);
}

}  // namespace
}  // namespace lemmacheck
