#pragma once

#include "algorithms/sdp/program.hpp"

namespace lemmacheck {

struct SolverOptions {
  // It has converged once the bounds are within tolerance · max(|value|, s) of each other. The
  // scale s of the data is the largest entry of C times the greatest |bᵢ|/‖Aᵢ‖_F. If s > 1, it goes
  // on for as long as it can towards the same with 1 in place of s.
  double tolerance = 1e-6;
  int max_iterations = 100;
};

struct SolverSummary {
  // Encloses the optimum, from b·y below and ⟨C, X⟩ above. An end is infinite if no feasible point
  // was proved on its side.
  Interval value;
  bool converged = false;
  // Encloses a feasible X, if value.upper() is finite.
  Matrix primal;
  // A feasible y, if value.lower() is finite.
  Vector dual;
  int iterations = 0;
};

// A primal-dual interior-point method. It converges if both programs are strictly feasible and the
// Aᵢ are linearly independent. On any other program the value is still enclosed, but may be wide.
SolverSummary solve(const SemidefiniteProgram& program, const SolverOptions& options = {});

}  // namespace lemmacheck
