#include "algorithms/graph/families.hpp"

#include "algorithms/graph/subsets.hpp"

namespace lemmacheck {

Graph complete_graph(int order) { return complement(Graph(order)); }

Graph path_graph(int order) {
  Graph path(order);
  for (int v = 1; v < order; ++v) path.add_edge(v - 1, v);
  return path;
}

Graph circulant_graph(int order, const std::vector<int>& steps) {
  Graph graph(order);
  for (int v = 0; v < order; ++v) {
    for (const int step : steps) {
      if (step % order != 0) graph.add_edge(v, (v + order + step % order) % order);
    }
  }
  return graph;
}

Graph cycle_graph(int order) { return circulant_graph(order, {1}); }

Graph complete_multipartite_graph(const std::vector<int>& part_sizes) {
  Graph cliques;
  for (const int size : part_sizes) cliques = disjoint_union(cliques, complete_graph(size));
  return complement(cliques);
}

Graph paley_graph(int prime) {
  std::vector<int> squares;
  for (std::int64_t x = 1; x < prime; ++x) squares.push_back(static_cast<int>(x * x % prime));
  return circulant_graph(prime, squares);
}

Graph kneser_graph(int points, int k) {
  std::vector<unsigned> masks;
  for_each_subset(points, [&](const VertexSet& subset) {
    if (std::ssize(subset) != k) return;
    masks.push_back(0);
    for (const int point : subset) masks.back() |= 1U << point;
  });
  Graph graph(static_cast<int>(masks.size()));
  for (int v = 0; v < graph.order(); ++v) {
    for (int u = 0; u < v; ++u) graph.set_edge(u, v, (masks[u] & masks[v]) == 0);
  }
  return graph;
}

}  // namespace lemmacheck
