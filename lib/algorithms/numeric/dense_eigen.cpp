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

}  // namespace

Eigen::VectorXd dense_eigenvalues(const Eigen::MatrixXd& symmetric) {
  add_dense_cost(symmetric.rows(), 22, 0.12);
  if (symmetric.rows() <= kMaxSmallSize && std::isfinite(symmetric.sum()))
    return small_eigenvalues(symmetric);
  Eigen::MatrixXd copy = symmetric;
  return solve(copy, false);
}

DenseEigen dense_eigen(const Eigen::MatrixXd& symmetric) {
  add_dense_cost(symmetric.rows(), 80, 0.2);
  DenseEigen result{.values = {}, .vectors = symmetric};
  result.values = solve(result.vectors, true);
  result.vectors.rowwise().reverseInPlace();
  return result;
}

}  // namespace lemmacheck
