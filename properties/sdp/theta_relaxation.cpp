#include <lemmacheck.hpp>

#include "feasibility.hpp"

using namespace lemmacheck;

// The columns of √X solve the vector program with X's value, and any vectors give their Gram matrix
// back. An independent set S gives the solution v = 1/√|S| on S and 0 elsewhere.
CLAIM(theta_relaxation,
      "The vector program (5.6) and the semidefinite program (5.7) agree, and α ≤ θ")
    .source("Planted Clique in Random Graph 2, section 5.3.1")
    .cases(1500)
    .must_reach("α < θ")
    .for_all(gen::graph({1, 16}), [](const Graph& graph) {
      const ThetaSummary solution = solve_theta(graph);
      const Matrix vectors = square_root(solution.primal);
      const Vector total = vectors * Vector::ones(graph.order());
      const int alpha = independence_number(graph);
      classify("α < θ", alpha < solution.value);
      return is_primal_feasible(gram(vectors), graph) && squared_norm(total) == solution.value &&
             alpha <= solution.value;
    });
