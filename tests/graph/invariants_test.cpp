#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "algorithms/graph/cliques.hpp"
#include "algorithms/graph/colouring.hpp"
#include "algorithms/graph/degrees.hpp"
#include "algorithms/graph/distances.hpp"
#include "algorithms/graph/families.hpp"
#include "algorithms/graph/matching.hpp"
#include "algorithms/graph/matrices.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/graph/subsets.hpp"
#include "algorithms/graph/twins.hpp"
#include "algorithms/numeric/gave_up.hpp"
#include "contracts.hpp"

namespace lemmacheck {
namespace {

constexpr int kFar = 1000;

std::vector<Graph> small_graphs() {
  Random random(1);
  std::vector<Graph> graphs(150);
  for (Graph& graph : graphs)
    graph = random_graph(random.integer(1, 8), random.uniform(0.1, 0.8), random);
  return graphs;
}

// By Floyd and Warshall.
std::vector<std::vector<int>> all_distances(const Graph& graph) {
  const int n = graph.order();
  std::vector d(n, std::vector(n, kFar));
  for (int v = 0; v < n; ++v) d[v][v] = 0;
  for (const auto& [u, v] : graph.edges()) d[u][v] = d[v][u] = 1;
  for (int w = 0; w < n; ++w) {
    for (int u = 0; u < n; ++u) {
      for (int v = 0; v < n; ++v) d[u][v] = std::min(d[u][v], d[u][w] + d[w][v]);
    }
  }
  return d;
}

int matching_by_trial(const Graph& graph) {
  if (graph.edge_count() == 0) return 0;
  const Edge edge = graph.edges().front();
  return std::max(
      matching_by_trial(without_edges(graph, {&edge, 1})),
      1 + matching_by_trial(without_vertex(without_vertex(graph, edge.second), edge.first)));
}

TEST(Invariants, AgreeWithTrialOfEverySubset) {
  for (const Graph& graph : small_graphs()) {
    int omega = 0;
    bool two_colourable = false;
    for_each_subset(graph.order(), [&](const VertexSet& set) {
      const int size = static_cast<int>(set.size());
      if (2 * induced_subgraph(graph, set).edge_count() == size * (size - 1))
        omega = std::max(omega, size);
      two_colourable = two_colourable || cut_size(graph, set) == graph.edge_count();
    });
    EXPECT_EQ(clique_number(graph), omega);
    EXPECT_EQ(independence_number(complement(graph)), omega);
    EXPECT_TRUE(is_clique(graph, maximum_clique(graph)));
    EXPECT_EQ(is_bipartite(graph), two_colourable);
    EXPECT_EQ(matching_number(graph), matching_by_trial(graph));
  }
}

TEST(Invariants, DistancesAgreeWithFloydWarshall) {
  for (const Graph& graph : small_graphs()) {
    const auto d = all_distances(graph);
    int shortest_cycle = kFar;
    for (const Edge& edge : graph.edges()) {
      shortest_cycle =
          std::min(shortest_cycle,
                   1 + all_distances(without_edges(graph, {&edge, 1}))[edge.first][edge.second]);
    }
    EXPECT_EQ(std::min<int>(girth(graph), kFar), shortest_cycle);
    const bool connected = std::ranges::max(d[0]) < kFar;
    ASSERT_EQ(is_connected(graph), connected);
    EXPECT_EQ(is_tree(graph), connected && shortest_cycle == kFar);
    EXPECT_EQ(std::ssize(connected_components(graph).front()),
              graph.order() - std::ranges::count(d[0], kFar));
    if (!connected) {
      EXPECT_THROW(diameter(graph), std::invalid_argument);
      EXPECT_THROW(distance_spectrum(graph), std::invalid_argument);
      continue;
    }
    int longest = 0;
    for (int v = 0; v < graph.order(); ++v) {
      EXPECT_EQ(distances_from(graph, v), d[v]);
      EXPECT_EQ(transmissions(graph)[v], std::reduce(d[v].begin(), d[v].end()));
      longest = std::max(longest, std::ranges::max(d[v]));
    }
    EXPECT_EQ(diameter(graph), longest);
  }
}

TEST(Invariants, OfKnownGraphs) {
  const Graph petersen = kneser_graph(5, 2);
  EXPECT_EQ(std::tuple(petersen.order(), girth(petersen), diameter(petersen),
                       independence_number(petersen), matching_number(petersen)),
            std::tuple(10, 5, 2, 4, 5));
  EXPECT_TRUE(is_regular(petersen));
  EXPECT_EQ(chromatic_number(kneser_graph(7, 2)), 5);
  EXPECT_EQ(chromatic_number(complement(cycle_graph(11))), 6);
  EXPECT_EQ(clique_number(paley_graph(101)), 5);
  EXPECT_EQ(girth(cycle_graph(130)), 130);
  const Graph star = complete_multipartite_graph({1, 3});
  EXPECT_EQ(neighbour_degree_sums(star), (std::vector{3, 3, 3, 3}));
  EXPECT_EQ(std::tuple(min_degree(star), max_degree(star), to_string(average_degree(star))),
            std::tuple(1, 3, "1.5"));
  EXPECT_TRUE(spectrum(normalized_laplacian_matrix(star)).largest().contains(2));
}

TEST(Twins, ReducedSpectraAreThoseOfTheFullMatrices) {
  Random random(2);
  for (const int order : {16, 30, 70}) {
    // Each vertex copies one of five, which are cliques or independent sets by turns.
    std::vector<int> model(order);
    for (int v = 0; v < order; ++v) model[v] = v < 5 ? v : random.below(5);
    Graph graph(order);
    for (int v = 0; v < order; ++v) {
      for (int u = 0; u < v; ++u)
        graph.set_edge(
            u, v,
            std::abs(model[u] - model[v]) == 1 || (model[u] == model[v] && model[u] % 2 == 1));
    }
    EXPECT_EQ(twin_classes(graph).size(), 5);
    for (const auto& [reduced, matrix] :
         {std::pair(adjacency_spectrum(graph), adjacency_matrix(graph)),
          {laplacian_spectrum(graph), laplacian_matrix(graph)},
          {signless_laplacian_spectrum(graph), signless_laplacian_matrix(graph)},
          {distance_spectrum(graph), distance_matrix(graph)}}) {
      const Vector difference = reduced - spectrum(matrix);
      for (int i = 0; i < order; ++i)
        ASSERT_TRUE(difference[i].contains(0) && difference[i].width() < 1e-9);
    }
  }
}

TEST(Invariants, ReachTheirStatedSizesAndGiveUpBeyond) {
  Random random(1);
  EXPECT_GE(clique_number(random_graph(400, 0.5, random)), 12);
  EXPECT_THROW(clique_number(random_graph(200, 0.92, random)), GaveUp);
  EXPECT_THROW(chromatic_number(random_graph(100, 0.5, random)), GaveUp);
  EXPECT_THROW(adjacency_spectrum(random_graph(kMaxDenseOrder + 1, 0.5, random)), GaveUp);
}

RC_GTEST_PROP(Invariants, AShortestCycleIsAnEdgeAndAShortestPathWithoutIt, ()) {
  const Graph g = *gen::graph({1, 14}).mixed_with(0.5, gen::graph_in({.min_girth = 5}));
  int path = kInfiniteLength - 1;
  for (const Edge& edge : g.edges())
    path = std::min(path, distances_from(without_edges(g, {&edge, 1}), edge.first)[edge.second]);
  RC_ASSERT(static_cast<int>(girth(g)) == path + 1);
}

RC_GTEST_PROP(Invariants, EverySubsetIsVisitedOnce, ()) {
  const int n = *gen::integer(0, 7);
  std::vector<VertexSet> seen;
  for_each_subset(n, [&](const VertexSet& set) { seen.push_back(set); });
  RC_ASSERT(std::ssize(seen) == (1 << n));
  RC_ASSERT(seen.front().empty());
  RC_ASSERT(std::set(seen.begin(), seen.end()).size() == seen.size());
}

TEST(Invariants, OfTheGraphWithoutVertices) {
  const Graph none;
  for (const int count :
       {min_degree(none), max_degree(none), clique_number(none), chromatic_number(none),
        integer_program_value(none), adjacency_spectrum(none).size()})
    EXPECT_EQ(count, 0);
  EXPECT_FALSE(is_connected(none));
}

}  // namespace
}  // namespace lemmacheck
