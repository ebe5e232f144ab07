#pragma once

#include <Eigen/Core>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// This many digits carry the 53 bits of a double.
inline constexpr int kFullDigits = 8;

// Ax, straight from the rows of bits.
//
// x is rounded to fixed point, with `digits` digits of 7 bits, and multiplied in integers. Each
// entry moves by at most 2^(3.1 − 7·digits) · max|xᵥ|, and an indicator vector not at all. Each
// digit takes time. The result is the same on every processor and with any number of threads. It is
// NaN if x is not finite. Throws std::invalid_argument unless x has n entries and 1 ≤ digits ≤ 8.
Eigen::VectorXd adjacency_product(const Graph& graph, const Eigen::VectorXd& x,
                                  int digits = kFullDigits);

}  // namespace lemmacheck
