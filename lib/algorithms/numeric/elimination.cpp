#include "algorithms/numeric/elimination.hpp"

#include <lapacke.h>

#include <algorithm>
#include <stdexcept>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/spectrum.hpp"

namespace lemmacheck {
namespace {

using IntervalRows = std::vector<std::vector<Interval>>;

// Of a pivot's size. A wider one would make every later entry wide.
constexpr double kWidestPivot = 1e-4;

void require_square(const Matrix& a) {
  if (a.rows() != a.columns()) throw std::invalid_argument("the matrix is not square");
}

// Bounds the determinant of the block from (first, first) on, by the lengths of its columns.
Interval hadamard_bound(const IntervalRows& rows, std::size_t first) {
  Interval bound = 1;
  for (std::size_t j = first; j < rows.size(); ++j) {
    Interval length;
    for (std::size_t i = first; i < rows.size(); ++i) length += abs(rows[i][j]);
    bound *= length;
  }
  return hull(-bound, bound);
}

Interval determinant_bounds(const Matrix& a) {
  const int n = a.size();
  IntervalRows rows(n, std::vector<Interval>(n));
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j < n; ++j) rows[i][j] = a(i, j);
  }
  Interval product = 1;
  for (int j = 0; j < n; ++j) {
    const auto pivot = std::ranges::max_element(
        rows.begin() + j, rows.end(), {}, [&](const auto& row) { return abs(row[j]).lower(); });
    if (!((*pivot)[j].width() < kWidestPivot * abs((*pivot)[j]).lower()))
      return product * hadamard_bound(rows, j);
    if (pivot != rows.begin() + j) product = -product;
    std::iter_swap(rows.begin() + j, pivot);
    product *= rows[j][j];
    for (int i = j + 1; i < n; ++i) {
      const Interval factor = rows[i][j] / rows[j][j];
      for (int l = j + 1; l < n; ++l) rows[i][l] -= factor * rows[j][l];
    }
  }
  return product;
}

Matrix inverse_bounds(const Matrix& a) {
  const int n = a.size();
  Eigen::MatrixXd factors = a.midpoint();
  Eigen::MatrixXd guess = Eigen::MatrixXd::Identity(n, n);
  std::vector<int> pivots(n);
  use_one_blas_thread();
  LAPACKE_dgesv_work(LAPACK_COL_MAJOR, n, n, factors.data(), std::max(n, 1), pivots.data(),
                     guess.data(), std::max(n, 1));
  if (!guess.allFinite() && !a.midpoint().hasNaN()) guess.setZero();
  // With E = I − AR and ‖E‖ < 1: A⁻¹ − R = RE(I − E)⁻¹. A failed guess only leaves E large.
  const Interval residual = frobenius_norm(Matrix::identity(n) - a * Matrix(guess));
  const Interval error = residual.upper() < 1
                             ? frobenius_norm(Matrix(guess)) * residual / (1 - residual)
                             : Interval::unknown();
  return {guess, Eigen::MatrixXd::Constant(n, n, error.upper())};
}

Matrix matrix_power(const Matrix& a, std::uint64_t exponent) {
  if (exponent <= 1) return exponent == 0 ? Matrix::identity(a.size()) : a;
  const Matrix half = matrix_power(a, exponent / 2);
  return exponent % 2 == 0 ? half * half : half * half * a;
}

}  // namespace

Interval determinant(const Matrix& a) {
  require_square(a);
  return ladder::recorded(
      ladder::Operation::kDeterminant, [&] { return determinant_bounds(a); }, a);
}

Matrix inverse(const Matrix& a) {
  require_square(a);
  return ladder::recorded(ladder::Operation::kInverse, [&] { return inverse_bounds(a); }, a);
}

Matrix pow(const Matrix& a, const Interval& exponent) {
  require_square(a);
  const std::optional<std::int64_t> whole = exponent.integer();
  if (!whole) return Eigensystem(a).power(exponent);
  return matrix_power(*whole < 0 ? inverse(a) : a, static_cast<std::uint64_t>(std::abs(*whole)));
}

}  // namespace lemmacheck
