#pragma once

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// ν: the most edges that share no vertex.
int matching_number(const Graph& graph);

}  // namespace lemmacheck
