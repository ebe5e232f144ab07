#include "algorithms/numeric/dense_eigen.hpp"

#include <lapacke.h>

#include <cmath>
#include <limits>

#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/small_eigenvalues.hpp"

namespace lemmacheck {
namespace {

// Divide and conquer: unlike dsyevr, it copes with tight clusters. Overwrites the matrix.
Eigen::VectorXd solve(Eigen::MatrixXd& matrix, bool with_vectors) {
  constexpr int kBlock = 32;
  const auto n = static_cast<int>(matrix.rows());
  Eigen::VectorXd values(n);
  if (n == 0) return values;
  use_one_blas_thread();
  Eigen::VectorXd work((kBlock + 6) * n + 1 + (with_vectors ? 2 * n * n : 0));
  Eigen::VectorXi integer_work(with_vectors ? 5 * n + 3 : 1);
  if (!matrix.allFinite() ||
      LAPACKE_dsyevd_work(LAPACK_COL_MAJOR, with_vectors ? 'V' : 'N', 'L', n, matrix.data(), n,
                          values.data(), work.data(), static_cast<int>(work.size()),
                          integer_work.data(), static_cast<int>(integer_work.size())) != 0) {
    values.setConstant(std::numeric_limits<double>::quiet_NaN());
  }
  values.reverseInPlace();
  return values;
}

}  // namespace

Eigen::VectorXd dense_eigenvalues(const Eigen::MatrixXd& symmetric) {
  if (symmetric.rows() <= kMaxSmallSize && std::isfinite(symmetric.sum()))
    return small_eigenvalues(symmetric);
  Eigen::MatrixXd copy = symmetric;
  return solve(copy, false);
}

DenseEigen dense_eigen(const Eigen::MatrixXd& symmetric) {
  DenseEigen result{.values = {}, .vectors = symmetric};
  result.values = solve(result.vectors, true);
  result.vectors.rowwise().reverseInPlace();
  return result;
}

}  // namespace lemmacheck
