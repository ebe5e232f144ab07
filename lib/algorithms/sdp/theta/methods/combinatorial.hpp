#pragma once

#include <Eigen/Core>

#include "algorithms/sdp/theta/bounds.hpp"

namespace lemmacheck::sdp {

// Where θ = α, an independent set is an exact optimum, and what remains is to find an M for it.

// Offers an independent set: a greedy one, highest priority first, improved by local search.
void search_independent_set(ThetaBounds& bounds, const Eigen::VectorXd& priority);

// Tries to cover the vertices by as many cliques as the best independent set has members.
void try_clique_cover(ThetaBounds& bounds);

// If the best independent set S is optimal, every optimal M has M·1_S = |S|·1_S. Makes the least
// change to the lower triangle of M that achieves this, and tries whether then λ₁(M) = |S|.
void try_aligned_dual(ThetaBounds& bounds, Eigen::MatrixXd m);

}  // namespace lemmacheck::sdp
