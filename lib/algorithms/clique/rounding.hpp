#pragma once

#include <optional>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// From a solution X of the theta program of the complement to a k-clique.

// The k largest entries, in absolute value, of the top eigenvector of X.
VertexSet round_by_eigenvector(const Matrix& x, int k);

// Write Xᵤᵥ = ⟨vᵤ, vᵥ⟩ with vᵤ the rows of the square root of X. The two open sides of the
// hyperplane with the given normal, where a vector with ‖v‖² < 1/(2k) counts as zero and lies on
// neither.
struct HyperplaneSides {
  VertexSet positive;
  VertexSet negative;
};

// `error` bounds the Frobenius distance from X to the exact optimum. Nothing if that leaves the
// side of a long vector uncertain.
std::optional<HyperplaneSides> round_by_hyperplane(const Matrix& x, int k, const Vector& normal,
                                                   double error);

// Solves the theta program of the complement and rounds by the eigenvector.
VertexSet sdp_recovery(const Graph& graph, int k);

}  // namespace lemmacheck
