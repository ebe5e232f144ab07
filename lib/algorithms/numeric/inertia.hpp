#pragma once

#include "algorithms/numeric/spectrum.hpp"

namespace lemmacheck {

// The rank of a matrix of exact integers. Throws std::invalid_argument for any other matrix.
int exact_rank(const Matrix& integers);

// Decided exactly, for an exact symmetric matrix with finite entries.
bool is_exactly_semidefinite(const Matrix& symmetric);

// How many eigenvalues there are of each sign.
struct Inertia {
  int positive = 0;
  int zero = 0;
  int negative = 0;
};

// Exact, for a symmetric matrix of integers: zeros are counted by the rank. Throws GaveUp if an
// eigenvalue that is not zero is too small for its sign to be known.
Inertia inertia(const Matrix& symmetric_integers);

}  // namespace lemmacheck
