#pragma once

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// E A in the planted model, given K.
Matrix expected_adjacency(int order, const VertexSet& clique);

// ‖A − E A‖ for a graph too large for a dense matrix: the extreme Lanczos value, give or take its
// residual. Nothing proves that no eigenvalue lies further out. So above the routine rung, where a
// violation is confirmed, it is the dense norm up to 2,000 vertices, and beyond only a lower bound.
Interval estimate_deviation_norm(const Graph& graph, const VertexSet& clique);

}  // namespace lemmacheck
