#pragma once

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// E A in the planted model, given K.
Matrix expected_adjacency(int order, const VertexSet& clique);

// ‖A − E A‖ for a graph too large for a dense matrix: the extreme Lanczos value, give or take its
// residual. This is an estimate: nothing proves that no eigenvalue lies further out.
Interval estimate_deviation_norm(const Graph& graph, const VertexSet& clique);

}  // namespace lemmacheck
