#include "algorithms/sdp/proof/constraint_map.hpp"

#include <span>

#include "algorithms/numeric/blas.hpp"

namespace lemmacheck::sdp {

using Eigen::MatrixXd;
using Eigen::VectorXd;

ConstraintMap::ConstraintMap(const SemidefiniteProgram& program) : size_(program.size()) {
  for (const SemidefiniteProgram::Constraint& constraint : program.constraints()) {
    for (const auto& [row, column, value] : constraint.entries) {
      terms_.push_back({count(), row, column, row == column ? value / 2 : value});
    }
    starts_.push_back(static_cast<int>(terms_.size()));
  }
}

VectorXd ConstraintMap::apply(const MatrixXd& x) const {
  VectorXd values = VectorXd::Zero(count());
  for (const auto& [i, p, q, weight] : terms_) values[i] += weight * (x(p, q) + x(q, p));
  return values;
}

MatrixXd ConstraintMap::adjoint(const VectorXd& y) const {
  MatrixXd sum = MatrixXd::Zero(size_, size_);
  for (const auto& [i, p, q, weight] : terms_) {
    sum(p, q) += weight * y[i];
    sum(q, p) += weight * y[i];
  }
  return sum;
}

void ConstraintMap::schur_complement(const MatrixXd& x, const MatrixXd& w, MatrixXd& schur) const {
  schur.resize(count(), count());
  for (int j = 0; j < count(); ++j) {
    const auto later = std::span(terms_).subspan(starts_[j]);
    const auto own = later.first(starts_[j + 1] - starts_[j]);
    // Two dense products cost about as much as n³/8 + n² pairs of terms.
    if (8 * std::ssize(own) * std::ssize(later) > x.size() * (x.rows() + 8)) {
      schur.col(j) = apply(multiply(multiply(x, adjoint(VectorXd::Unit(count(), j))), w));
      continue;
    }
    schur.col(j).tail(count() - j).setZero();
    double* const column = &schur(0, j);
    for (const Term& term : own) {
      const double* const xa = &x(0, term.row);
      const double* const xb = &x(0, term.column);
      const double* const wa = &w(0, term.row);
      const double* const wb = &w(0, term.column);
      const double scale = term.weight;
      for (const auto& [i, p, q, weight] : later) {
        column[i] +=
            scale * weight * (xa[p] * wb[q] + xb[p] * wa[q] + xa[q] * wb[p] + xb[q] * wa[p]);
      }
    }
  }
}

}  // namespace lemmacheck::sdp
