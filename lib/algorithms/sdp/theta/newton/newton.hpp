#pragma once

#include <Eigen/Core>
#include <optional>

#include "algorithms/sdp/theta/newton/equation.hpp"
#include "algorithms/sdp/theta/newton/krylov.hpp"
#include "algorithms/sdp/theta/newton/matrix_modulus.hpp"

namespace lemmacheck::sdp {

// Newton's method on the equation |W| + RW = B of theta, in O(n²) memory.
//
// The iteration W ← W − R(|W| + RW − B)/2 is ADMM, which takes hundreds of eigendecompositions.
// Newton's method takes one or two dozen, and does the rest of the work on the derivative of |W| in
// single precision. A damping δ turns the step into the proximal one, (|W|′ + (1 + δ)R)Δ =
// −residual, which exists at degenerate points too, and δ falls while the linear model predicts
// well.
class ThetaNewton {
 public:
  // Starts from X = I/n and the given M, with t an estimate of θ.
  ThetaNewton(const Graph& graph, const Eigen::MatrixXd& m, double t);

  // Does not work for a relative residual below `target`.
  void step(double target, const Proceed& proceed);

  double relative_residual() const;
  // The operations so far, counted in the time of double-precision matrix products.
  double work() const { return work_; }

  // The lower triangles of the current X and M, which are only nearly feasible.
  Eigen::MatrixXd primal() const;
  Eigen::MatrixXd dual() const;
  // ⟨J, X⟩/tr X.
  double estimate() const;
  // The current X, with 0 on the edges and lifted along the diagonal. The lift is what makes it
  // semidefinite, or else what lowers its value by the given share.
  Eigen::MatrixXd lifted_primal(std::optional<double> loss = std::nullopt) const;

 private:
  MatrixModulus modulus_at(Eigen::VectorXd w, double smoothing, double relative_residual);
  void reweight_vertices();
  void rebalance();
  void smooth();
  KrylovSummary newton_direction(double tolerance, const Proceed& proceed);
  void adapt(double model_error, double linear_error);

  int size_;
  double work_ = 0;
  ThetaEquation equation_;
  MatrixModulus modulus_;
  Eigen::VectorXd residual_;
  double damping_ = 0.4;
  double forcing_ = 0.15;  // the relative residual to which the next step is solved
  int steps_ = 0;
};

}  // namespace lemmacheck::sdp
