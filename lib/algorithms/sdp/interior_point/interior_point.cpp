#include "algorithms/sdp/interior_point/interior_point.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "algorithms/numeric/blas.hpp"

namespace lemmacheck::sdp {

using Eigen::MatrixXd;
using Eigen::VectorXd;

InteriorPoint::InteriorPoint(const SemidefiniteProgram& program, MatrixXd x, VectorXd y, MatrixXd z)
    : constraints_(program),
      cost_((program.cost().midpoint() + program.cost().midpoint().transpose()) / 2),
      right_side_(program.right_side().midpoint()),
      x_(std::move(x)),
      y_(std::move(y)),
      z_(std::move(z)) {}

bool InteriorPoint::factorise_schur_complement(const Proceed& proceed) {
  // Near a degenerate optimum the matrix is singular to working precision, and needs a lift.
  for (const double lift : {1e-15, 1e-12, 1e-9}) {
    constraints_.schur_complement(x(), z_inverse_, schur_factor_);
    schur_factor_.diagonal() *= 1 + lift;
    if (factorise(schur_factor_, proceed)) return true;
    if (proceed && !proceed()) break;
  }
  return false;
}

InteriorPoint::Direction InteriorPoint::direction(const MatrixXd& target) const {
  Direction d;
  d.y = solve_factorised(schur_factor_, schur_right_side_ - constraints_.apply(target));
  d.z = dual_residual_ - constraints_.adjoint(d.y);
  const MatrixXd next = target - multiply(multiply(x(), d.z), z_inverse_);
  d.x = (next + next.transpose()) / 2 - x();
  d.primal_room = x_.distance_to_boundary(d.x);
  d.dual_room = z_.distance_to_boundary(d.z);
  return d;
}

// As Z⁻¹ grows, so does the rounding error in ΔX, and X would drift off the constraints.
void InteriorPoint::refine(Direction& d) const {
  const VectorXd miss = right_side_ - constraints_.apply(x() + d.x);
  if (miss.norm() <= 1e-13 * right_side_.norm()) return;
  const VectorXd y = solve_factorised(schur_factor_, miss);
  const MatrixXd combination = constraints_.adjoint(y);
  const MatrixXd change = multiply(multiply(x(), combination), z_inverse_);
  d.x += (change + change.transpose()) / 2;
  d.y += y;
  d.z -= combination;
}

bool InteriorPoint::step(const Proceed& proceed) {
  const Eigen::Index n = cost_.rows();
  z_inverse_ = z_.inverse();
  if (!factorise_schur_complement(proceed)) return false;
  dual_residual_ = cost_ - constraints_.adjoint(y_) - z();
  schur_right_side_ = right_side_;
  if (dual_residual_.norm() > 1e-14 * z().norm()) {
    schur_right_side_ += constraints_.apply(multiply(multiply(x(), dual_residual_), z_inverse_));
  } else {
    dual_residual_.setZero();
  }

  // The further a step towards μ = 0 gets, the less centring is needed.
  const Direction predictor = direction(MatrixXd::Zero(n, n));
  const double primal_length = std::min(1.0, predictor.primal_room);
  const double dual_length = std::min(1.0, predictor.dual_room);
  const double predicted_gap =
      (x() + primal_length * predictor.x).cwiseProduct(z() + dual_length * predictor.z).sum();
  const double shorter = std::min(primal_length, dual_length);
  const double centring =
      std::pow(std::clamp(predicted_gap / gap(), 0.0, 1.0), std::max(2.0, 3 * shorter * shorter));
  const double mu = centring * gap() / static_cast<double>(n);

  const auto corrected = [&](const Direction& d) {
    return direction(mu * z_inverse_ - multiply(multiply(d.x, d.z), z_inverse_));
  };
  Direction d = corrected(predictor);
  // Where the factorisation costs far more than a direction, correcting again pays.
  const Eigen::Index repeats = std::min<Eigen::Index>(3, y_.size() / (4 * n));
  for (int repeat = 0; repeat < repeats; ++repeat) {
    Direction again = corrected(d);
    if (!(again.reach() > d.reach())) break;
    d = std::move(again);
  }
  refine(d);
  const double share = 0.85 + 0.14 * std::min({1.0, d.primal_room, d.dual_room});
  const double primal_step = x_.advance(d.x, std::min(1.0, share * d.primal_room));
  const double dual_step = z_.advance(d.z, std::min(1.0, share * d.dual_room));
  if (dual_step > 0) y_ += dual_step * d.y;
  return std::max(primal_step, dual_step) > 1e-6;
}

}  // namespace lemmacheck::sdp
