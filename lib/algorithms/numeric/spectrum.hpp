#pragma once

#include "algorithms/numeric/approximate_eigensystem.hpp"
#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// The eigenvalues of a symmetric matrix in descending order, with error bounds.
class Spectrum : public Vector {
 public:
  explicit Spectrum(Vector descending) : Vector(std::move(descending)) {}

  // λᵢ, counted from 1 as on paper.
  Interval nth(Whole i) const;
  Interval largest() const { return nth(1); }
  Interval smallest() const { return nth(size()); }
};

// Throws std::invalid_argument unless the matrix is square and symmetric within its error bounds.
// On the routine rung the bounds are a priori, 8·n·ulp·‖A‖. Above it they come from a residual.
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
  // The unit eigenvector x for λᵢ that has Σ xⱼ/(j + π) > 0.
  Vector nth_vector(Whole i) const;
  // The orthogonal projection onto the eigenvectors for λ_first, …, λ_last.
  Matrix projector(Whole first, Whole last) const;
  // Aʳ, for A ⪰ 0.
  Matrix power(const Interval& exponent) const;

 private:
  void require_range(int first, int last) const;

  ApproximateEigensystem<Matrix> computed_;
};

Vector top_eigenvector(const Matrix& symmetric);

// The positive semidefinite R with R² = A, for A ⪰ 0. Its columns have the inner products Aᵢⱼ.
Matrix square_root(const Matrix& positive_semidefinite);

}  // namespace lemmacheck
