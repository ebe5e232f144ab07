#pragma once

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// Exact, by branch and bound with greedy colourings as the bound (Tomita and Seki). Each throws
// GaveUp after a million branches, which G(400, 1/2) does not need.
VertexSet maximum_clique(const Graph& graph);
// ω.
int clique_number(const Graph& graph);
// α.
int independence_number(const Graph& graph);

}  // namespace lemmacheck
