#pragma once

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

struct Eigensystem {
  Spectrum values;
  // Column i − 1 encloses a unit eigenvector for λᵢ. Its error is the eigenvalues' error over the
  // gap, so the column of a repeated eigenvalue is any unit vector.
  Matrix vectors;

  // A unit eigenvector for λᵢ, counted from 1. It is wide if the gap is too small to fix it.
  Vector nth_vector(int i) const;
};

Eigensystem eigensystem(const Matrix& symmetric);
Vector top_eigenvector(const Matrix& symmetric);

}  // namespace lemmacheck
