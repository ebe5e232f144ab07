#include "algorithms/numeric/lanczos.hpp"

#include <Spectra/SymEigsSolver.h>
#include <fmt/core.h>
#include <lapacke.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>
#include <vector>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {
namespace {

// Up to this size a dense solver is as quick.
constexpr int kMaxDenseSize = 32;
// Up to this size a dense solver takes over from a failed Lanczos run.
constexpr int kMaxFallbackSize = 4096;

// The largest pair, and then the smallest if two ends are wanted. Empty after a failure.
using Pairs = std::vector<Eigenpair>;

double scale_of(const SymmetricOperator& matrix) {
  return matrix.norm_bound > 0 ? matrix.norm_bound : 1;
}

// M/scale + 2I, with its spectrum in [1, 3]. Spectra's thresholds are absolute, it drops the null
// space from the start vector, and it takes rounding noise for a direction when the rank is low.
struct ShiftedOperator {
  using Scalar = double;

  Eigen::Index rows() const { return size; }
  void perform_op(const double* in, double* out) const {
    const Eigen::VectorXd x = Eigen::VectorXd::Map(in, size);
    // The first call only moves the start into the range of the operator, where it already is.
    Eigen::VectorXd::Map(out, size) = 2 * x;
    if (std::exchange(started, true)) Eigen::VectorXd::Map(out, size) += product(x) / scale;
  }

  const SymmetricOperator::Product& product;
  int size;
  double scale;
  mutable bool started = false;
};

// The vector's Rayleigh quotient and residual. Both are NaN for a zero vector.
Eigenpair measured(const SymmetricOperator& matrix, Eigen::VectorXd vector) {
  vector /= vector.norm();
  const double scale = scale_of(matrix);
  const Eigen::VectorXd image = matrix.product(vector) / scale;
  const double value = vector.dot(image);
  const double residual = (image - value * vector).norm();
  return {value * scale, std::move(vector), residual * scale};
}

// Positive entries lean towards the Perron vector of a graph, and random ones miss no eigenvector.
Eigen::VectorXd start_vector(int size) {
  Random random(0);
  Eigen::VectorXd start(size);
  for (double& entry : start) entry = random.uniform();
  return start;
}

Pairs by_lanczos(const SymmetricOperator& matrix, const SymmetricOperator::Product& product,
                 int ends, const LanczosOptions& options) {
  ShiftedOperator shifted{product, matrix.size, scale_of(matrix)};
  Spectra::SymEigsSolver<ShiftedOperator> solver(shifted, ends,
                                                 std::min(options.basis_size, matrix.size));
  try {
    solver.init(start_vector(matrix.size).data());
    // Spectra multiplies its tolerance by the shifted eigenvalue, which is at most 3.
    solver.compute(ends == 1 ? Spectra::SortRule::LargestAlge : Spectra::SortRule::BothEnds,
                   options.max_restarts, options.tolerance / (3 * shifted.scale));
  } catch (const std::runtime_error&) {
    return {};  // Its tridiagonal solver met a NaN.
  }
  const Eigen::MatrixXd vectors = solver.eigenvectors();
  Pairs pairs;
  for (const auto& vector : vectors.colwise()) pairs.push_back(measured(matrix, vector));
  const auto converged = [&](const Eigenpair& pair) { return pair.residual <= options.tolerance; };
  return std::ranges::count_if(pairs, converged) == ends ? pairs : Pairs();
}

// Whether no eigenvalue lies beyond a pair's value by more than its residual.
bool are_outermost(const SymmetricOperator& matrix, const Pairs& pairs) {
  const double scale = scale_of(matrix);
  const double rounding = 8 * matrix.size * std::numeric_limits<double>::epsilon();
  use_one_blas_thread();
  double sign = 1;
  for (const Eigenpair& pair : pairs) {
    Eigen::MatrixXd gap = matrix.dense() * (-sign / scale);
    gap.diagonal().array() += (sign * pair.value + pair.residual) / scale + rounding;
    if (LAPACKE_dpotrf(LAPACK_COL_MAJOR, 'L', matrix.size, gap.data(), matrix.size) != 0)
      return false;
    sign = -sign;
  }
  return true;
}

Pairs by_dense_solver(const SymmetricOperator& matrix, int ends) {
  const DenseEigen eigen = dense_eigen(matrix.dense());
  if (!eigen.values.allFinite()) return {};
  Pairs pairs{measured(matrix, eigen.vectors.col(0))};
  if (ends == 2) pairs.push_back(measured(matrix, eigen.vectors.col(matrix.size - 1)));
  return pairs;
}

Pairs outermost_pairs(const SymmetricOperator& matrix, int ends, const LanczosOptions& options) {
  add_dense_cost(matrix.size, 100, 0);
  const ladder::LibraryCall call;
  if (matrix.size < 1) throw std::invalid_argument("an empty matrix has no eigenvalue");
  if (!(options.tolerance > 0) || options.basis_size < 3) {
    throw std::invalid_argument("Lanczos needs a positive tolerance and at least 3 basis vectors");
  }
  for (const auto* product : {&matrix.rough_product, &matrix.product}) {
    if (matrix.size <= kMaxDenseSize || !*product) continue;
    Pairs pairs = by_lanczos(matrix, *product, ends, options);
    if (pairs.empty()) continue;
    if (matrix.size > kMaxConfirmedSize || are_outermost(matrix, pairs)) return pairs;
  }
  Pairs pairs = matrix.size <= kMaxFallbackSize ? by_dense_solver(matrix, ends) : Pairs();
  if (pairs.empty()) {
    throw std::runtime_error(fmt::format("found no eigenpair of a {0}×{0} matrix to within {1}",
                                         matrix.size, options.tolerance));
  }
  return pairs;
}

}  // namespace

Eigenpair largest_eigenpair(const SymmetricOperator& matrix, const LanczosOptions& options) {
  return outermost_pairs(matrix, 1, options).front();
}

ExtremeEigenpairs extreme_eigenpairs(const SymmetricOperator& matrix,
                                     const LanczosOptions& options) {
  const Pairs pairs = outermost_pairs(matrix, 2, options);
  return {pairs.front(), pairs.back()};
}

}  // namespace lemmacheck
