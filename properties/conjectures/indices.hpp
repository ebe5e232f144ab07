#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// Every conjecture here is about connected graphs of at least three vertices.
inline constexpr Sizes kConjectureSizes = {3};

// Σ term(d_u, d_v) over the edges.
inline Interval sum_over_edges(const Graph& graph,
                               Interval (*term)(const Interval&, const Interval&)) {
  const std::vector<int> d = degrees(graph);
  std::map<std::pair<int, int>, int> counts;
  for (const auto& [u, v] : graph.edges()) ++counts[std::minmax(d[u], d[v])];
  Interval total;
  for (const auto& [ends, count] : counts) total += count * term(ends.first, ends.second);
  return total;
}

// H = Σ 2/(d_u + d_v).
inline Interval harmonic_index(const Graph& graph) {
  return sum_over_edges(graph, [](const Interval& a, const Interval& b) { return 2 / (a + b); });
}

// The least mean distance from one vertex to the others.
inline Interval proximity(const Graph& graph) {
  return Interval(std::ranges::min(transmissions(graph))) / (graph.order() - 1);
}

}  // namespace lemmacheck
