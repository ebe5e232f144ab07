#pragma once

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// χ, by backtracking that colours the most constrained vertex next (Brélaz). Throws GaveUp when
// its branches run out, or beyond 63 colours or 2,000 vertices.
int chromatic_number(const Graph& graph, int max_branches = 200'000);

}  // namespace lemmacheck
