#pragma once

#include <vector>

#include "algorithms/numeric/matrix.hpp"

// Integers that depend on a matrix to its last bit. A matrix whose entries are doubles needs no
// rung. For any other, these throw Unsettled unless the exact rung knows its entries.
namespace lemmacheck::ladder {

int rank_of(const Matrix& a);
// Of the coefficients of det(xI − A), from the constant on.
std::vector<int> signs_of_characteristic_polynomial(const Matrix& a);

}  // namespace lemmacheck::ladder
