#pragma once

#include <Eigen/Core>
#include <functional>

#include "algorithms/sdp/proof/cholesky.hpp"

namespace lemmacheck::sdp {

// Writes Av to its second argument.
using LinearMap = std::function<void(const Eigen::VectorXf&, Eigen::VectorXf&)>;

struct KrylovOptions {
  // Stop once ‖b − Ax‖ ≤ tolerance · ‖b‖.
  double tolerance = 0.1;
  int max_iterations = 100;
  Proceed proceed = nullptr;
};

struct KrylovSummary {
  Eigen::VectorXf solution;
  // ‖b − Ax‖/‖b‖.
  double residual = 1;
  int iterations = 0;
};

// Solves Ax = b for a symmetric A and a symmetric preconditioner, neither of which need be
// definite. Conjugate gradients are erratic on such a system, so their iterates are averaged to
// make the residual fall steadily. That comes close to GMRES, and stores no basis.
KrylovSummary solve_indefinite(const LinearMap& a, const LinearMap& preconditioner,
                               const Eigen::VectorXf& b, const KrylovOptions& options);

}  // namespace lemmacheck::sdp
