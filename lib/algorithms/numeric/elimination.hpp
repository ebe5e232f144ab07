#pragma once

#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// Each throws std::invalid_argument unless the matrix is square.

Interval determinant(const Matrix& a);
// Of a singular matrix it is unknown, and on the exact rung a NaN.
Matrix inverse(const Matrix& a);
// An exponent that is no integer needs A ⪰ 0.
Matrix pow(const Matrix& a, const Interval& exponent);

}  // namespace lemmacheck
