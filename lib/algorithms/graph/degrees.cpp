#include "algorithms/graph/degrees.hpp"

#include <algorithm>

namespace lemmacheck {

std::vector<int> degrees(const Graph& graph) {
  std::vector<int> degree(graph.order());
  for (int v = 0; v < graph.order(); ++v) degree[v] = graph.degree(v);
  return degree;
}

std::vector<int> neighbour_degree_sums(const Graph& graph) {
  const std::vector<int> degree = degrees(graph);
  std::vector<int> sums(graph.order());
  for (int v = 0; v < graph.order(); ++v) {
    graph.for_each_neighbour(v, [&](int u) { sums[v] += degree[u]; });
  }
  return sums;
}

int min_degree(const Graph& graph) {
  return graph.order() == 0 ? 0 : std::ranges::min(degrees(graph));
}

int max_degree(const Graph& graph) {
  return graph.order() == 0 ? 0 : std::ranges::max(degrees(graph));
}

Interval average_degree(const Graph& graph) {
  return Interval(2 * graph.edge_count()) / graph.order();
}

bool is_regular(const Graph& graph) { return min_degree(graph) == max_degree(graph); }

}  // namespace lemmacheck
