#include "algorithms/numeric/spectrum.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using namespace rounding_error;

// An eigenvector with a greater error than this is wide.
constexpr double kLoosestNarrowVector = 1e-6;

thread_local int proofs_requested = 0;

void require_symmetric(const Matrix& a) {
  if (a.rows() != a.columns()) {
    throw std::invalid_argument(
        fmt::format("a {}×{} matrix has no spectrum: it is not square", a.rows(), a.columns()));
  }
  for (int j = 0; j < a.size(); ++j) {
    for (int i = j + 1; i < a.size(); ++i) {
      if (a.midpoint()(i, j) == a.midpoint()(j, i)) continue;
      if (const Interval difference = a(i, j) - a(j, i);
          !difference.is_nan() && !difference.contains(0)) {
        throw std::invalid_argument(fmt::format(
            "the matrix is not symmetric: entry ({0}, {1}) is {2} and entry ({1}, {0}) is {3}. "
            "Take (a + transpose(a)) / 2, or singular_values(a)",
            i, j, to_string(a(i, j)), to_string(a(j, i))));
      }
    }
  }
}

bool is_diagonal(const MatrixXd& a) {
  for (Eigen::Index j = 0; j < a.cols(); ++j) {
    for (Eigen::Index i = 0; i < a.rows(); ++i) {
      if (i != j ? a(i, j) != 0 : !std::isfinite(a(i, j))) return false;
    }
  }
  return true;
}

// How far the lower triangle of the midpoint, reflected, can be from the true matrix.
double input_error(const Matrix& a) { return 2 * a.error_norm(); }

// LAPACK is backward stable: it diagonalises a matrix within a small multiple of n·ulp·‖A‖ of A.
double a_priori_error(const VectorXd& values) {
  return static_cast<double>(values.size()) *
         (8 * kUlp * values.lpNorm<Eigen::Infinity>() + kUnderflow);
}

struct Proof {
  double residual;      // of each unit vector, and so the error of each eigenvalue
  double length_error;  // of each computed vector
};

// With R = AV − VΛ, the sorted eigenvalues of A are within ‖R‖/σ_min(V) of Λ's (Kahan; Cao, Xie and
// Li), and σ_min(V) ≥ 1 − ‖VᵀV − I‖.
Proof prove(const Matrix& a, const DenseEigen& solution) {
  const Matrix v(solution.vectors);
  const Matrix scaled_columns =
      hadamard(v, Matrix(solution.values.transpose().replicate(a.size(), 1)));
  const Interval skew = frobenius_norm(gram(v) - Matrix::identity(a.size()));
  const double error = (frobenius_norm(a * v - scaled_columns) / max(1 - skew, 0)).upper();
  return {.residual = error, .length_error = skew.upper()};
}

// By Weyl's inequality, a perturbation of norm `error` moves no eigenvalue further than that.
Spectrum with_error(const VectorXd& values, double error, bool wide) {
  return Spectrum(
      Vector(Matrix(values, MatrixXd::Constant(values.size(), 1, inflated(error, 2)), wide)));
}

}  // namespace

Interval Spectrum::nth(int i) const {
  if (i < 1 || i > size()) {
    throw std::out_of_range(fmt::format(
        "there is no eigenvalue number {} among {}, counted from 1. Raise the generator's least "
        "size, or assume() it",
        i, size()));
  }
  return (*this)[i - 1];
}

ProvedBounds::ProvedBounds() { ++proofs_requested; }
ProvedBounds::~ProvedBounds() { --proofs_requested; }
bool ProvedBounds::active() { return proofs_requested > 0; }

Spectrum spectrum(const Matrix& symmetric) {
  require_symmetric(symmetric);
  if (is_diagonal(symmetric.midpoint())) {
    VectorXd values = symmetric.midpoint().diagonal();
    std::sort(values.begin(), values.end(), std::greater());
    return with_error(values, symmetric.error_norm(), symmetric.is_wide());
  }
  if (ProvedBounds::active()) return eigensystem(symmetric).values;
  const VectorXd values = dense_eigenvalues(symmetric.midpoint());
  return with_error(values, a_priori_error(values) + input_error(symmetric), symmetric.is_wide());
}

Spectrum singular_values(const Matrix& a) {
  // The eigenvalues of [0 A; Aᵀ 0] are ±σ. Those of AᵀA would lose half the digits.
  const int size = a.rows() + a.columns();
  const Spectrum both = spectrum(Matrix::from_entries(size, size, [&](int i, int j) {
    const auto [row, column] = std::minmax(i, j);
    return row < a.rows() && column >= a.rows() ? a(row, column - a.rows()) : 0;
  }));
  return Spectrum(Vector::from_entries(std::min(a.rows(), a.columns()),
                                       [&](int i) { return max(both[i], 0); }));
}

Interval norm(const Matrix& a) {
  if (a.midpoint().size() == 0) return 0;
  if (a.rows() != a.columns() || a.midpoint() != a.midpoint().transpose()) {
    return max(singular_values(a).largest(), 0);
  }
  const Spectrum lambda = spectrum(Matrix(a.midpoint()));
  const Interval error = Interval::around(0, a.error_norm()).marked_wide(a.is_wide());
  return max(max(lambda.largest(), -lambda.smallest()) + error, 0);
}

Eigensystem eigensystem(const Matrix& symmetric) {
  require_symmetric(symmetric);
  const int n = symmetric.size();
  DenseEigen solution = dense_eigen(symmetric.midpoint());
  const double a_priori = a_priori_error(solution.values) + input_error(symmetric);
  const Proof proof =
      ProvedBounds::active() ? prove(symmetric, solution) : Proof{a_priori, 8 * n * kUlp};
  MatrixXd radius(n, n);
  for (int i = 0; i < n; ++i) {
    double gap = kInfinity;
    if (i > 0) gap = solution.values[i - 1] - solution.values[i];
    if (i + 1 < n) gap = std::min(gap, solution.values[i] - solution.values[i + 1]);
    // sin ≤ residual / distance to the other eigenvalues (Davis and Kahan), and a chord is at most
    // √2 sines. Halving the gap leaves room for the others' error.
    const bool is_separated = gap > 2 * proof.residual;
    radius.col(i).setConstant((is_separated ? 3 * proof.residual / gap : 2) + proof.length_error);
  }
  return {with_error(solution.values, proof.residual, symmetric.is_wide()),
          Matrix(std::move(solution.vectors), radius,
                 symmetric.is_wide() || (radius.array() > kLoosestNarrowVector).any())};
}

Vector Eigensystem::nth_vector(int i) const {
  const bool wide = values.nth(i).is_wide() || vectors.radius()(0, i - 1) > kLoosestNarrowVector;
  return Vector(Matrix(vectors.midpoint().col(i - 1), vectors.radius().col(i - 1), wide));
}

Vector top_eigenvector(const Matrix& symmetric) { return eigensystem(symmetric).nth_vector(1); }

}  // namespace lemmacheck
