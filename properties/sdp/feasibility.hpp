#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// For program (5.7): X ⪰ 0, with trace 1 and zeros on the edges.
inline Truth is_primal_feasible(const Matrix& x, const Graph& graph) {
  const Matrix off_edges = Matrix::ones(x.size()) - adjacency_matrix(graph);
  return trace(x) == 1 && hadamard(x, off_edges) == x &&
         without_margin(is_positive_semidefinite(x));
}

// For program (5.9): M is symmetric, and 1 on the diagonal and on the non-edges.
inline Truth is_dual_feasible(const Matrix& m, const Graph& graph) {
  const Matrix fixed = Matrix::ones(m.size()) - adjacency_matrix(graph);
  return m == transpose(m) && hadamard(m, fixed) == fixed;
}

}  // namespace lemmacheck
