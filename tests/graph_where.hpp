#pragma once

#include <functional>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

inline Graph graph_where(int order, const std::function<bool(int, int)>& adjacent) {
  Graph graph(order);
  for (int v = 0; v < order; ++v) {
    for (int u = 0; u < v; ++u) graph.set_edge(u, v, adjacent(u, v));
  }
  return graph;
}

}  // namespace lemmacheck
