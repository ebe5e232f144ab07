#include "algorithms/sdp/proof/equations.hpp"

#include <cmath>

#include "algorithms/sdp/proof/cholesky.hpp"

namespace lemmacheck::sdp {

using Eigen::MatrixXd;
using Eigen::VectorXd;

bool is_above(const Matrix& a, double margin) {
  const double needed = (Interval::exactly(margin) + Interval::exactly(a.error_norm())).upper();
  const std::optional<double> floor = proved_floor(a.midpoint());
  return floor && *floor >= needed;
}

Equations::Equations(const SemidefiniteProgram& program)
    : program_(program),
      map_(program),
      right_side_(program.right_side()),
      gram_factor_(MatrixXd::Zero(map_.count(), map_.count())) {
  const MatrixXd identity = MatrixXd::Identity(program.size(), program.size());
  map_.schur_complement(identity, identity, gram_factor_);
  norms_ = gram_factor_.diagonal().cwiseSqrt();
  if (map_.count() == 0) return;
  const VectorXd inverse = norms_.cwiseInverse();
  const auto floor = proved_floor(inverse.asDiagonal() * gram_factor_ * inverse.asDiagonal());
  // An entry is a sum of fewer than n² + 8 rounded terms, whose sizes add up to about 1 at most.
  // That leaves out underflow, which norms of this size make negligible.
  const double error = map_.count() * (static_cast<double>(identity.size()) + 8) * 0x1p-51;
  const bool independent =
      floor && *floor > error && norms_.minCoeff() > 1e-100 && factorise(gram_factor_);
  sigma_ = independent ? sqrt(Interval::exactly(*floor) - Interval::exactly(error)).lower() : 0;
}

std::optional<Matrix> Equations::feasible_near(const MatrixXd& x) const {
  if (sigma_ == 0) return std::nullopt;
  const VectorXd miss = right_side_.midpoint() - map_.apply(x);
  const Matrix projected(x + map_.adjoint(solve_factorised(gram_factor_, miss)));
  const Vector values = program_.constraint_values(projected);
  Interval squares = 0;
  for (int i = 0; i < values.size(); ++i) {
    squares += square((right_side_[i] - values[i]) / Interval::exactly(norms_[i]));
  }
  const double distance = (sqrt(squares) / Interval::exactly(sigma_)).upper();
  if (!std::isfinite(distance) || !is_above(projected, distance)) return std::nullopt;
  return Matrix(projected.midpoint(), MatrixXd::Constant(x.rows(), x.cols(), distance));
}

}  // namespace lemmacheck::sdp
