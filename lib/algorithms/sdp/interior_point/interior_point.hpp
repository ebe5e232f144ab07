#pragma once

#include <Eigen/Core>
#include <algorithm>

#include "algorithms/sdp/interior_point/interior_matrix.hpp"
#include "algorithms/sdp/proof/cholesky.hpp"
#include "algorithms/sdp/proof/constraint_map.hpp"

namespace lemmacheck::sdp {

// Follows the central path XZ = μI of a program towards μ = 0, by Mehrotra's predictor and
// corrector in the direction of Helmberg, Rendl, Vanderbei and Wolkowicz. A step factorises a
// matrix with a row for each constraint. Nothing here is proved: callers check what it produces.
class InteriorPoint {
 public:
  // X and Z must be positive definite, but need not be feasible.
  InteriorPoint(const SemidefiniteProgram& program, Eigen::MatrixXd x, Eigen::VectorXd y,
                Eigen::MatrixXd z);

  // False if no further step can be taken, or if this one was abandoned.
  bool step(const Proceed& proceed = nullptr);

  const Eigen::MatrixXd& x() const { return x_.matrix(); }
  const Eigen::VectorXd& y() const { return y_; }
  const Eigen::MatrixXd& z() const { return z_.matrix(); }
  // ⟨X, Z⟩, which is the difference of the two objectives once both points are feasible.
  double gap() const { return x().cwiseProduct(z()).sum(); }

 private:
  struct Direction {
    Eigen::MatrixXd x;
    Eigen::VectorXd y;
    Eigen::MatrixXd z;
    // How far X and Z can move along it.
    double primal_room;
    double dual_room;

    double reach() const { return std::min(primal_room, 1.1) * std::min(dual_room, 1.1); }
  };

  bool factorise_schur_complement(const Proceed& proceed);
  // The Newton step that makes both points feasible and has ΔX + XΔZZ⁻¹ = target − X.
  Direction direction(const Eigen::MatrixXd& target) const;
  void refine(Direction& d) const;

  ConstraintMap constraints_;
  Eigen::MatrixXd cost_;
  Eigen::VectorXd right_side_;
  InteriorMatrix x_;
  Eigen::VectorXd y_;
  InteriorMatrix z_;

  // Of the current step.
  Eigen::MatrixXd z_inverse_;
  Eigen::MatrixXd dual_residual_;
  Eigen::VectorXd schur_right_side_;
  Eigen::MatrixXd schur_factor_;
};

}  // namespace lemmacheck::sdp
