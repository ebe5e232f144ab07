#pragma once

#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// The eigenvalues of a symmetric matrix in descending order, with error bounds.
class Spectrum : public Vector {
 public:
  explicit Spectrum(Vector descending) : Vector(std::move(descending)) {}

  // λᵢ, counted from 1 as on paper.
  Interval nth(int i) const;
  Interval largest() const { return nth(1); }
  Interval smallest() const { return nth(size()); }
};

// While one of these lives, eigenvalue bounds on its thread are proved from the residual of a
// computed decomposition. Otherwise they rest on the a-priori bound 8·n·ulp·‖A‖.
class ProvedBounds {
 public:
  ProvedBounds();
  ~ProvedBounds();
  ProvedBounds(const ProvedBounds&) = delete;
  ProvedBounds& operator=(const ProvedBounds&) = delete;

  static bool active();
};

// Throws std::invalid_argument unless the matrix is square and symmetric within its error bounds.
Spectrum spectrum(const Matrix& symmetric);

// The spectral norm of any matrix.
Interval norm(const Matrix& a);
// In descending order.
Spectrum singular_values(const Matrix& a);

// Eigenvalues and eigenvectors, counted from 1. The error of a vector or a subspace is that of the
// eigenvalues over the gap that sets it apart, so it is wide where that gap is next to nothing.
class Eigensystem {
 public:
  explicit Eigensystem(const Matrix& symmetric);

  Spectrum values() const;
  // A unit eigenvector for λᵢ.
  Vector nth_vector(int i) const;
  // The orthogonal projection onto the eigenvectors for λ_first, …, λ_last.
  Matrix projector(int first, int last) const;

 private:
  // Bounds the sine of the angle between the computed span of those vectors and the true one.
  double subspace_error(int first, int last) const;
  Matrix with_vector_error(const Eigen::MatrixXd& midpoint, double error) const;

  DenseEigen computed_;
  double residual_ = 0;  // of the unit vectors, and so the error of each eigenvalue
  double skew_ = 0;      // ‖VᵀV − I‖
  bool wide_ = false;
};

Vector top_eigenvector(const Matrix& symmetric);

// The positive semidefinite R with R² = A, for A ⪰ 0. Its columns have the inner products Aᵢⱼ.
Matrix square_root(const Matrix& positive_semidefinite);

}  // namespace lemmacheck
