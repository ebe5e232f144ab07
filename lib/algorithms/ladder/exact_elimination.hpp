#pragma once

#include "algorithms/ladder/exact.hpp"

// Exact linear algebra, by Calcium.
namespace lemmacheck::ladder {

Exact determinant(const Table<Exact>& a);
// Throws Undefined if the matrix is singular.
Table<Exact> inverse(const Table<Exact>& a);
// Its columns are a basis.
Table<Exact> kernel(const Table<Exact>& a);
int rank(const Table<Exact>& a);
// The coefficients of det(xI − A), from the constant on.
std::vector<Exact> characteristic_polynomial(const Table<Exact>& a);

}  // namespace lemmacheck::ladder
