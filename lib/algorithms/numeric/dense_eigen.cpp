#include "algorithms/numeric/dense_eigen.hpp"

#include <lapacke.h>

#include <cmath>
#include <limits>

#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/small_eigenvalues.hpp"

namespace lemmacheck {
namespace {

// Divide and conquer: unlike dsyevr, it copes with tight clusters. Overwrites the matrix.
Eigen::VectorXd solve(Eigen::MatrixXd& matrix, bool with_vectors) {
  const auto n = static_cast<int>(matrix.rows());
  Eigen::VectorXd values(n);
  if (n == 0) return values;
  use_one_blas_thread();
  if (!matrix.allFinite() || LAPACKE_dsyevd(LAPACK_COL_MAJOR, with_vectors ? 'V' : 'N', 'L', n,
                                            matrix.data(), n, values.data()) != 0) {
    values.setConstant(std::numeric_limits<double>::quiet_NaN());
    matrix.setConstant(std::numeric_limits<double>::quiet_NaN());
  }
  values.reverseInPlace();
  return values;
}

// LAPACK may not converge on entries that differ by a hundred orders of magnitude. Those far below
// the rounding of the largest are then dropped, which moves no eigenvalue by anything that counts.
Eigen::VectorXd solve_surely(const Eigen::MatrixXd& symmetric, Eigen::MatrixXd& vectors,
                             bool with_vectors) {
  vectors = symmetric;
  Eigen::VectorXd values = solve(vectors, with_vectors);
  if (!values.hasNaN() || !symmetric.allFinite()) return values;
  const double unit = std::ldexp(1, std::ilogb(symmetric.lpNorm<Eigen::Infinity>()));
  vectors = (symmetric / unit).unaryExpr([](double x) { return std::abs(x) < 0x1p-80 ? 0 : x; });
  return unit * solve(vectors, with_vectors);
}

}  // namespace

Eigen::VectorXd dense_eigenvalues(const Eigen::MatrixXd& symmetric) {
  add_dense_cost(symmetric.rows(), 22, 0.12);
  if (symmetric.rows() <= kMaxSmallSize && std::isfinite(symmetric.sum()))
    return small_eigenvalues(symmetric);
  Eigen::MatrixXd scratch;
  return solve_surely(symmetric, scratch, false);
}

DenseEigen dense_eigen(const Eigen::MatrixXd& symmetric) {
  add_dense_cost(symmetric.rows(), 80, 0.2);
  DenseEigen result;
  result.values = solve_surely(symmetric, result.vectors, true);
  result.vectors.rowwise().reverseInPlace();
  return result;
}

}  // namespace lemmacheck
