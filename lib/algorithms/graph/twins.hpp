#pragma once

#include <vector>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// Two vertices are twins if every other vertex is adjacent to both or to neither. This is an
// equivalence relation, and each class is a clique or an independent set.
std::vector<VertexSet> twin_classes(const Graph& graph);

}  // namespace lemmacheck
