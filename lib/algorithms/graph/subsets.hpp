#pragma once

#include <functional>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// Visits all 2ⁿ subsets of 0, …, n − 1, the empty one first. Throws GaveUp for n > 20.
void for_each_subset(int order, const std::function<void(const VertexSet&)>& visit);

// The number of edges with exactly one end in the set.
int cut_size(const Graph& graph, const VertexSet& side);

// The sum of the set's degrees.
int volume(const Graph& graph, const VertexSet& vertices);

}  // namespace lemmacheck
