#include "algorithms/numeric/spectrum.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using ladder::Operation;
using ladder::recorded;
using namespace rounding_error;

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
Spectrum with_error(const VectorXd& values, double error) {
  return Spectrum(Vector(Matrix(values, MatrixXd::Constant(values.size(), 1, inflated(error, 2)))));
}

ApproximateEigensystem<Matrix> decomposed(Matrix symmetric) {
  const ladder::LibraryCall call;
  require_symmetric(symmetric);
  DenseEigen computed = dense_eigen(symmetric.midpoint());
  Matrix values(computed.values), vectors(std::move(computed.vectors));
  if (current_rung() > Rung::kRoutine) {
    return ApproximateEigensystem<Matrix>::proved(std::move(symmetric), std::move(values),
                                                  std::move(vectors));
  }
  const double residual = a_priori_error(computed.values) + input_error(symmetric);
  const double skew = 8 * symmetric.size() * kUlp;
  return {std::move(symmetric), std::move(values), std::move(vectors),
          upper_end(Interval::between(0, residual)), Interval::exactly(skew)};
}

Spectrum bounds_of(const ApproximateEigensystem<Matrix>& computed) {
  const ladder::LibraryCall call;
  return with_error(computed.values.midpoint(), computed.residual.upper());
}

Spectrum spectrum_bounds(const Matrix& symmetric) {
  const ladder::LibraryCall call;
  require_symmetric(symmetric);
  if (is_diagonal(symmetric.midpoint())) {
    VectorXd values = symmetric.midpoint().diagonal();
    std::sort(values.begin(), values.end(), std::greater());
    return with_error(values, symmetric.error_norm());
  }
  if (current_rung() > Rung::kRoutine) return bounds_of(decomposed(symmetric));
  const VectorXd values = dense_eigenvalues(symmetric.midpoint());
  return with_error(values, a_priori_error(values) + input_error(symmetric));
}

// Each eigenvalue gets a formula of its own.
Spectrum recorded_spectrum(Spectrum bounds, const Matrix& symmetric) {
  if (!ladder::is_recording()) return bounds;
  const Matrix a = ladder::on_tape(symmetric);
  return Spectrum(Vector::from_entries(bounds.size(), [&](int i) {
    return recorded(Operation::kEigenvalue, std::array{i + 1}, [&] { return bounds[i]; }, a);
  }));
}

Spectrum singular_value_bounds(const Matrix& a) {
  add_dense_cost(std::max(a.rows(), a.columns()), 50, 0.3);
  const ladder::LibraryCall call;
  // The eigenvalues of [0 A; Aᵀ 0] are ±σ. Those of AᵀA would lose half the digits.
  const int size = a.rows() + a.columns();
  const Spectrum both = spectrum(Matrix::from_entries(size, size, [&](int i, int j) {
    const auto [row, column] = std::minmax(i, j);
    return row < a.rows() && column >= a.rows() ? a(row, column - a.rows()) : 0;
  }));
  return Spectrum(Vector::from_entries(std::min(a.rows(), a.columns()),
                                       [&](int i) { return max(both[i], 0); }));
}

}  // namespace

Interval Spectrum::nth(Whole i) const {
  if (i < 1 || i > size()) {
    throw std::out_of_range(
        fmt::format("there is no eigenvalue number {} among {}, counted from 1{}", +i, size(),
                    i < 1 ? "" : ". Give the generator a least size, as in gen::graph({2})"));
  }
  return (*this)[i - 1];
}

Spectrum spectrum(const Matrix& symmetric) {
  return recorded_spectrum(spectrum_bounds(symmetric), symmetric);
}

Spectrum singular_values(const Matrix& a) {
  Spectrum bounds = singular_value_bounds(a);
  if (!ladder::is_recording()) return bounds;
  // The higher rungs can spare half the digits, and gain a smaller matrix.
  const Spectrum squares = spectrum(gram(a.rows() < a.columns() ? transpose(a) : a));
  return Spectrum(Vector::from_entries(bounds.size(), [&](int i) {
    return ladder::defined_as([&] { return bounds[i]; }, [&] { return sqrt(squares[i]); });
  }));
}

Interval norm(const Matrix& a) {
  if (a.midpoint().size() == 0) return 0;
  const auto by_singular_values = [&] { return max(singular_values(a).largest(), 0); };
  if (a.rows() != a.columns() || a.midpoint() != a.midpoint().transpose())
    return by_singular_values();
  const auto of_midpoint = [&] {
    const Spectrum lambda = spectrum(Matrix(a.midpoint(), {}));
    return max(lambda.largest(), -lambda.smallest());
  };
  if (a.is_exact()) return max(of_midpoint(), 0);
  return ladder::defined_as(
      [&] { return max(of_midpoint() + Interval::around(0, a.error_norm()), 0); },
      by_singular_values);
}

Eigensystem::Eigensystem(const Matrix& symmetric)
    : computed_(decomposed(ladder::on_tape(symmetric))) {}

Spectrum Eigensystem::values() const {
  return recorded_spectrum(bounds_of(computed_), computed_.matrix);
}

void Eigensystem::require_range(int first, int last) const {
  const int n = computed_.matrix.size();
  if (first < 1 || first > last || last > n) {
    throw std::out_of_range(
        fmt::format("there are no eigenvectors {} to {} among {}, counted from 1", first, last, n));
  }
}

Vector Eigensystem::nth_vector(Whole i) const {
  require_range(i, i);
  return Vector(recorded(
      Operation::kEigenvector, std::array{+i}, [&] { return computed_.vector(i); },
      computed_.matrix));
}

Matrix Eigensystem::projector(Whole first, Whole last) const {
  require_range(first, last);
  return recorded(
      Operation::kProjector, std::array{+first, +last},
      [&] { return computed_.projector(first, last); }, computed_.matrix);
}

Matrix Eigensystem::power(const Interval& exponent) const {
  if (computed_.matrix.size() == 0) return computed_.matrix;
  return recorded(
      Operation::kMatrixPower, [&] { return computed_.power(exponent); }, computed_.matrix,
      exponent);
}

Vector top_eigenvector(const Matrix& symmetric) { return Eigensystem(symmetric).nth_vector(1); }

Matrix square_root(const Matrix& positive_semidefinite) {
  return Eigensystem(positive_semidefinite).power(0.5);
}

}  // namespace lemmacheck
