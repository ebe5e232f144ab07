#include "algorithms/numeric/spectrum.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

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

// By Weyl's inequality, a perturbation of norm `error` moves no eigenvalue further than that.
Spectrum with_error(const VectorXd& values, double error, bool wide) {
  return Spectrum(
      Vector(Matrix(values, MatrixXd::Constant(values.size(), 1, inflated(error, 2)), wide)));
}

}  // namespace

Interval Spectrum::nth(int i) const {
  if (i < 1 || i > size()) {
    throw std::out_of_range(
        fmt::format("there is no eigenvalue number {} among {}, counted from 1{}", i, size(),
                    i < 1 ? "" : ". Give the generator a least size, as in gen::graph({2})"));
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
  if (ProvedBounds::active()) return Eigensystem(symmetric).values();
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

Eigensystem::Eigensystem(const Matrix& symmetric) : wide_(symmetric.is_wide()) {
  require_symmetric(symmetric);
  const int n = symmetric.size();
  computed_ = dense_eigen(symmetric.midpoint());
  residual_ = a_priori_error(computed_.values) + input_error(symmetric);
  skew_ = 8 * n * kUlp;
  if (!ProvedBounds::active()) return;
  // With R = AV − VΛ, the sorted eigenvalues of A are within ‖R‖/σ_min(V) of Λ's (Kahan; Cao, Xie
  // and Li), and σ_min(V) ≥ 1 − ‖VᵀV − I‖.
  const Matrix v(computed_.vectors);
  const Matrix scaled_columns = hadamard(v, Matrix(computed_.values.transpose().replicate(n, 1)));
  const Interval skew = frobenius_norm(gram(v) - Matrix::identity(n));
  skew_ = skew.upper();
  residual_ = (frobenius_norm(symmetric * v - scaled_columns) / (1 - skew)).upper();
}

Spectrum Eigensystem::values() const { return with_error(computed_.values, residual_, wide_); }

double Eigensystem::subspace_error(int first, int last) const {
  const VectorXd& lambda = computed_.values;
  if (first < 1 || first > last || last > lambda.size()) {
    throw std::out_of_range(fmt::format(
        "there are no eigenvectors {} to {} among {}, counted from 1", first, last, lambda.size()));
  }
  double gap = kInfinity;
  if (first > 1) gap = lambda[first - 2] - lambda[first - 1];
  if (last < lambda.size()) gap = std::min(gap, lambda[last - 1] - lambda[last]);
  // The sine is at most the residual over the distance to the other true eigenvalues (Davis and
  // Kahan), which is at least half the computed gap.
  return gap > 2 * residual_ ? inflated(2 * residual_ / gap, 2) : 1;
}

Matrix Eigensystem::with_vector_error(const MatrixXd& midpoint, double error) const {
  return {midpoint, MatrixXd::Constant(midpoint.rows(), midpoint.cols(), error + skew_),
          wide_ || error > kLoosestNarrowVector};
}

Vector Eigensystem::nth_vector(int i) const {
  const double chord = 1.5 * subspace_error(i, i);  // A chord is at most √2 sines.
  return Vector(with_vector_error(computed_.vectors.col(i - 1), chord));
}

Matrix Eigensystem::projector(int first, int last) const {
  const Eigen::Index n = computed_.values.size();
  const Matrix error = with_vector_error(MatrixXd::Zero(n, n), subspace_error(first, last));
  return gram(Matrix(computed_.vectors.middleCols(first - 1, last - first + 1).transpose())) +
         error;
}

Vector top_eigenvector(const Matrix& symmetric) { return Eigensystem(symmetric).nth_vector(1); }

Matrix square_root(const Matrix& positive_semidefinite) {
  require_symmetric(positive_semidefinite);
  const DenseEigen computed = dense_eigen(positive_semidefinite.midpoint());
  if (spectrum(positive_semidefinite).smallest().upper() < 0) {
    throw std::invalid_argument("the matrix has no square root: it is not positive semidefinite");
  }
  const VectorXd fourth_roots = computed.values.cwiseMax(0).cwiseSqrt().cwiseSqrt();
  const Matrix root = gram(Matrix(fourth_roots.asDiagonal() * computed.vectors.transpose()));
  // ‖√A − √B‖² ≤ ‖A − B‖ for A, B ⪰ 0.
  const Interval miss = frobenius_norm(root * root - positive_semidefinite);
  const int n = root.size();
  return root +
         Matrix(MatrixXd::Zero(n, n), MatrixXd::Constant(n, n, sqrt(miss).upper()), miss.is_wide());
}

}  // namespace lemmacheck
