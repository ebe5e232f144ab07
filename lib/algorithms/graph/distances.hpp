#pragma once

#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/length.hpp"

namespace lemmacheck {

// A vertex that cannot be reached is at kInfiniteLength.
std::vector<int> distances_from(const Graph& graph, int source);
// For each vertex, the sum of its distances. Like diameter(), it throws std::invalid_argument
// unless the graph is connected.
std::vector<int> transmissions(const Graph& graph);
int diameter(const Graph& graph);
// The length of a shortest cycle, which in a forest is infinite.
Length girth(const Graph& graph);

std::vector<VertexSet> connected_components(const Graph& graph);
bool is_connected(const Graph& graph);
bool is_tree(const Graph& graph);
bool is_bipartite(const Graph& graph);

void require_connected(const Graph& graph);

}  // namespace lemmacheck
