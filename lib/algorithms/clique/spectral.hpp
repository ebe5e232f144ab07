#pragma once

#include <Eigen/Core>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/lanczos.hpp"
#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// The algorithm of "Spectral methods for planted clique", section 1, step by step.

// Throws std::invalid_argument unless 1 ≤ k ≤ n.
void require_clique_size(int k, int order);

// M = A − J/2, as a dense exact matrix.
Matrix centred_adjacency(const Graph& graph);

// The algebraically largest eigenvalue of A − J/2, and an eigenvector for it. The residual is
// at most 1e-4 · √n.
Eigenpair top_centred_eigenpair(const Graph& graph);

// I: the k positions with the largest |x_v|. Ties go to the lower position.
VertexSet largest_entries(const Eigen::VectorXd& x, int k);

// For each vertex, its number of neighbours in the set.
std::vector<int> neighbour_counts(const Graph& graph, const VertexSet& set);

// C: the vertices with at least 3k/4 neighbours in I. It need not be a clique, or have size k.
VertexSet clean_up(const Graph& graph, const VertexSet& candidates, int k);

// All the steps, for 1 ≤ k ≤ n.
VertexSet spectral_recovery(const Graph& graph, int k);

}  // namespace lemmacheck
