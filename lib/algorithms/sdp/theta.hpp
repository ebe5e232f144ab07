#pragma once

#include <functional>
#include <limits>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// The Lovász number, from the pair of programs (5.7) and (5.9) of "Planted Clique in Random Graph
// 2":
//
//   θ(G) = max ⟨J, X⟩ over X ⪰ 0 with tr X = 1 and Xᵤᵥ = 0 on the edges
//        = min λ₁(M) over symmetric M that are 1 on the diagonal and on the non-edges.

struct ThetaOptions {
  // Stop once upper − lower ≤ tolerance · upper.
  double tolerance = 1e-6;
  int max_iterations = std::numeric_limits<int>::max();
  // Called often, with the best bounds so far. Returning false stops the solver.
  std::function<bool(const Interval&)> keep_going = nullptr;
};

struct ThetaSummary {
  // Proved from `primal` and `dual`, so valid however the solver stopped.
  Interval value;
  bool converged = false;
  // Encloses a feasible X with ⟨J, X⟩ ≥ value.lower().
  Matrix primal;
  // An exact feasible M with λ₁(M) ≤ value.upper().
  Matrix dual;
  int iterations = 0;
};

// Throws std::invalid_argument for a graph with no vertex or more than this many, and for a
// tolerance that is not positive.
inline constexpr int kMaxThetaOrder = 10'000;

ThetaSummary solve_theta(const Graph& graph, const ThetaOptions& options = {});
Interval theta(const Graph& graph);

}  // namespace lemmacheck
