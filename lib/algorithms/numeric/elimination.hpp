#pragma once

#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// Each throws std::invalid_argument unless the matrix is square.

Interval determinant(const Matrix& a);
// Wide if the matrix is singular or nearly so.
Matrix inverse(const Matrix& a);
Matrix pow(const Matrix& a, int exponent);

}  // namespace lemmacheck
