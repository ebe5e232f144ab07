#pragma once

#include "algorithms/sdp/program.hpp"
#include "algorithms/sdp/theta_bounds.hpp"

namespace lemmacheck::sdp {

// Theta can be posed with a constraint for each edge, or with one for each non-edge and vertex.
// The lesser of the two counts.
double interior_constraint_count(const Graph& graph);

// The smaller of the two programs, with a strictly feasible point of (5.1) and one of (5.2). Both
// programs have the matrices X and Z = tI − M of theta, but in opposite roles.
struct InteriorStart {
  SemidefiniteProgram program;
  Eigen::MatrixXd primal;
  Eigen::VectorXd y;
  Eigen::MatrixXd slack;
  bool over_edges;  // so that X is the primal one
};

// The best X and M so far, moved inwards by twice their relative gap, which is held to [1e-3, 1]:
// X by that share of the way to I/n, and t by that share of itself.
InteriorStart interior_start(const ThetaBounds& bounds);

// Tightens the bounds by the interior-point method, from that start.
void tighten_by_interior_point(ThetaBounds& bounds);

}  // namespace lemmacheck::sdp
