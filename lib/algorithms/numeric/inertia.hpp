#pragma once

#include "algorithms/numeric/spectrum.hpp"

// Exact answers about a matrix. If its entries were rounded, they are found on the exact rung, and
// below it these functions throw Unsettled.
namespace lemmacheck {

int exact_rank(const Matrix& a);

// How many eigenvalues there are of each sign.
struct Inertia {
  int positive = 0;
  int zero = 0;
  int negative = 0;
};

Inertia inertia(const Matrix& symmetric);
bool is_exactly_semidefinite(const Matrix& symmetric);

}  // namespace lemmacheck
