#include <lemmacheck.hpp>

#include "feasibility.hpp"

using namespace lemmacheck;

// The solver's X and M are checked here afresh, and must meet. Any other feasible M lies above.
CLAIM(theta_strong_duality,
      "θ = min λ₁(M) over symmetric M that are 1 on the diagonal and on the non-edges")
    .source("Planted Clique in Random Graph 2, programs (5.7) to (5.9)")
    .cases(1500)
    .named({"G", "Y"})
    .for_all(gen::same_size(gen::graph({1, 16}), gen::symmetric({1, 16})), [](const Graph& graph,
                                                                              const Matrix& y) {
      const ThetaSummary solution = solve_theta(graph);
      const Matrix other = Matrix::ones(graph.order()) + hadamard(y, adjacency_matrix(graph));
      return is_primal_feasible(solution.primal, graph) && sum(solution.primal) == solution.value &&
             is_dual_feasible(solution.dual, graph) &&
             spectrum(solution.dual).largest() == solution.value &&
             solution.value <= spectrum(other).largest();
    });
