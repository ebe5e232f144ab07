#include "algorithms/graph/graph.hpp"

#include <gtest/gtest.h>

#include "algorithms/numeric/random.hpp"
#include "clique/support.hpp"

namespace lemmacheck {
namespace {

bool scattered(int u, int v) { return u != v && (u * v + u + v) % 7 < 3; }

// Orders on either side of a word's end.
class GraphOfOrder : public testing::TestWithParam<int> {
 protected:
  const int n = GetParam();
  const Graph graph = graph_where(n, scattered);
  Random random{1};
};

INSTANTIATE_TEST_SUITE_P(, GraphOfOrder, testing::Values(1, 5, 64, 65, 130));

TEST_P(GraphOfOrder, ListsWhatWasSet) {
  std::vector<Edge> edges;
  for (int u = 0; u < n; ++u) {
    VertexSet neighbours;
    for (int v = 0; v < n; ++v) {
      ASSERT_EQ(graph.has_edge(u, v), scattered(u, v));
      if (scattered(u, v)) neighbours.push_back(v);
      if (scattered(u, v) && u < v) edges.emplace_back(u, v);
    }
    ASSERT_EQ(graph.neighbours(u), neighbours);
    ASSERT_EQ(graph.degree(u), std::ssize(neighbours));
  }
  EXPECT_EQ(graph.edges(), edges);
  EXPECT_EQ(graph.edge_count(), std::ssize(edges));

  Graph emptied = graph;
  for (const auto& [u, v] : edges) emptied.remove_edge(v, u);
  EXPECT_EQ(emptied, Graph(n));
}

TEST_P(GraphOfOrder, DerivedGraphsMatchTheirDefinitions) {
  EXPECT_EQ(complement(graph), graph_where(n, std::not_fn(scattered)));
  std::vector<int> order = random.permutation(n);
  order.pop_back();
  EXPECT_EQ(induced_subgraph(graph, order),
            graph_where(n - 1, [&](int u, int v) { return scattered(order[u], order[v]); }));
  EXPECT_EQ(without_vertex(graph, 0),
            graph_where(n - 1, [](int u, int v) { return scattered(u + 1, v + 1); }));
  EXPECT_EQ(disjoint_union(graph, Graph(3, {{0, 2}})), graph_where(n + 3, [&](int u, int v) {
              return v < n ? scattered(u, v) : u == n && v == n + 2;
            }));
}

TEST_P(GraphOfOrder, SetOperationsTouchOnlyTheirSets) {
  const VertexSet a = random.subset(n, n / 2 + 1);
  const VertexSet b = random.subset(n, n / 3);
  Graph changed = graph;
  remove_edges_between(changed, a, b);
  EXPECT_EQ(changed, graph_where(n, [&](int u, int v) {
              return scattered(u, v) && !(has_member(a, u) && has_member(b, v)) &&
                     !(has_member(a, v) && has_member(b, u));
            }));

  changed = graph;
  add_clique(changed, a);
  EXPECT_EQ(changed, graph_where(n, [&](int u, int v) {
              return scattered(u, v) || (has_member(a, u) && has_member(a, v));
            }));
  EXPECT_TRUE(is_clique(changed, a));
  if (n == 1) return;
  changed.remove_edge(a[a.size() - 2], a.back());
  EXPECT_FALSE(is_clique(changed, a));
}

TEST(Graph, RefusesMisuse) {
  EXPECT_THROW(Graph(-1), std::invalid_argument);
  EXPECT_THROW(Graph(Graph::kMaxOrder + 1), std::invalid_argument);
  Graph graph(3);
  EXPECT_THROW(graph.add_edge(1, 1), std::invalid_argument);
  EXPECT_THROW(graph.add_edge(0, 3), std::out_of_range);
  EXPECT_THROW(graph.add_edge(-1, 0), std::out_of_range);
  EXPECT_THROW(add_clique(graph, {0, 3}), std::out_of_range);
  EXPECT_EQ(graph, Graph(3));
}

}  // namespace
}  // namespace lemmacheck
