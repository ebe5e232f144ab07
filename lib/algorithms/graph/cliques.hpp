#pragma once

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// Exact, by branch and bound with greedy colourings as the bound (Tomita and Seki). Each throws
// GaveUp when its branches run out, which for G(400, 1/2) they do not.
VertexSet maximum_clique(const Graph& graph, int max_branches = 1'000'000);
// ω.
int clique_number(const Graph& graph);
// α.
int independence_number(const Graph& graph);

}  // namespace lemmacheck
