#include "algorithms/sdp/interior_point/interior_matrix.hpp"

#include <cblas.h>
#include <lapacke.h>

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>
#include <utility>

#include "algorithms/numeric/random.hpp"
#include "algorithms/sdp/proof/cholesky.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr int kLanczosSteps = 12;
constexpr int kBacktracks = 30;

// y = Ax or Aᵀx.
void times(const MatrixXd& a, CBLAS_TRANSPOSE transpose, const VectorXd& x, VectorXd& y) {
  const int n = static_cast<int>(x.size());
  cblas_dgemv(CblasColMajor, transpose, n, n, 1, a.data(), n, x.data(), 1, 0, y.data(), 1);
}

}  // namespace

InteriorMatrix::InteriorMatrix(MatrixXd a) {
  if (!move_to(std::move(a))) {
    throw std::invalid_argument("an interior point must be positive definite");
  }
}

bool InteriorMatrix::move_to(MatrixXd a) {
  MatrixXd factor = a.triangularView<Eigen::Lower>();
  if (!factorise(factor)) return false;
  const int n = static_cast<int>(a.rows());
  LAPACKE_dtrtri_work(LAPACK_COL_MAJOR, 'L', 'N', n, factor.data(), n);
  matrix_ = std::move(a);
  inverse_factor_ = std::move(factor);
  return true;
}

MatrixXd InteriorMatrix::inverse() const {
  const int n = static_cast<int>(matrix_.rows());
  MatrixXd product(n, n);
  cblas_dsyrk(CblasColMajor, CblasLower, CblasTrans, n, n, 1, inverse_factor_.data(), n, 0,
              product.data(), n);
  return product.selfadjointView<Eigen::Lower>();
}

// The distance is −1/λ for the least eigenvalue λ of L⁻¹DL⁻ᵀ, which a few Lanczos steps estimate.
double InteriorMatrix::distance_to_boundary(const MatrixXd& direction) const {
  const int n = static_cast<int>(matrix_.rows());
  Random random(0);
  VectorXd current = VectorXd::NullaryExpr(n, [&] { return random.uniform(-1, 1); });
  current.normalize();
  VectorXd previous = VectorXd::Zero(n);
  VectorXd next(n);
  VectorXd scratch(n);
  std::array<double, kLanczosSteps> diagonal{};
  std::array<double, kLanczosSteps> beside{};
  int steps = 0;
  for (double norm = 0; steps < std::min(n, kLanczosSteps);) {
    times(inverse_factor_, CblasTrans, current, next);
    times(direction, CblasTrans, next, scratch);
    times(inverse_factor_, CblasNoTrans, scratch, next);
    diagonal[steps] = next.dot(current);
    next -= diagonal[steps] * current + norm * previous;
    norm = beside[steps++] = next.norm();
    if (!(norm > 1e-6)) break;
    previous.swap(current);
    current = next / norm;
  }
  LAPACKE_dsterf_work(steps, diagonal.data(), beside.data());
  return diagonal[0] < 0 ? -1 / diagonal[0] : std::numeric_limits<double>::infinity();
}

double InteriorMatrix::advance(const MatrixXd& direction, double length) {
  for (int attempt = 0; attempt < kBacktracks; ++attempt, length *= 0.8) {
    if (move_to(matrix_ + length * direction)) return length;
  }
  return 0;
}

}  // namespace lemmacheck::sdp
