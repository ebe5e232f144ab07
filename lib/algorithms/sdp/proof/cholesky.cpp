#include "algorithms/sdp/proof/cholesky.hpp"

#include <cblas.h>
#include <lapacke.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/dense_eigen.hpp"

namespace lemmacheck::sdp {
namespace {

constexpr int kPanelWidth = 128;

// Twice what the factorisation and the rounding of a shifted diagonal can lose, which leaves room
// for the rounding of this formula. The second term is for underflow.
double factorisation_error(Eigen::Index size, double trace) {
  using Limits = std::numeric_limits<double>;
  const auto terms = static_cast<double>(size + 2);
  return terms * Limits::epsilon() * trace + terms * terms * Limits::min() * (1 + trace);
}

}  // namespace

bool factorise(Eigen::MatrixXd& a, const Proceed& proceed) {
  use_one_blas_thread();
  const int n = static_cast<int>(a.rows());
  for (int first = 0; first < n; first += kPanelWidth) {
    const int width = std::min(kPanelWidth, n - first);
    const int next = first + width;
    if (LAPACKE_dpotrf_work(LAPACK_COL_MAJOR, 'L', width, &a(first, first), n) != 0) return false;
    if (next == n) break;
    if (proceed && !proceed()) return false;
    cblas_dtrsm(CblasColMajor, CblasRight, CblasLower, CblasTrans, CblasNonUnit, n - next, width, 1,
                &a(first, first), n, &a(next, first), n);
    cblas_dsyrk(CblasColMajor, CblasLower, CblasNoTrans, n - next, width, -1, &a(next, first), n, 1,
                &a(next, next), n);
  }
  // OpenBLAS takes a NaN for a positive pivot.
  return a.diagonal().allFinite();
}

Eigen::VectorXd solve_factorised(const Eigen::MatrixXd& factor, Eigen::VectorXd b) {
  const int n = static_cast<int>(b.size());
  for (const CBLAS_TRANSPOSE transpose : {CblasNoTrans, CblasTrans}) {
    cblas_dtrsv(CblasColMajor, CblasLower, transpose, CblasNonUnit, n, factor.data(),
                std::max(n, 1), b.data(), 1);
  }
  return b;
}

std::optional<double> proved_floor(Eigen::MatrixXd a, double estimate) {
  // Step back from the estimate, or an exact one would leave a singular matrix to factorise.
  const double scale = (a.diagonal().array() - estimate).abs().sum() + std::abs(estimate);
  const double shift = estimate - 2 * factorisation_error(a.rows(), scale);
  a.diagonal().array() -= shift;
  const double error = factorisation_error(a.rows(), a.trace());
  if (!factorise(a)) return std::nullopt;
  return std::nextafter(shift - error, -std::numeric_limits<double>::infinity());
}

std::optional<double> proved_floor(const Eigen::MatrixXd& a) {
  return proved_floor(a, dense_eigenvalues(a)[a.rows() - 1]);
}

}  // namespace lemmacheck::sdp
