#pragma once

#include <functional>
#include <vector>

#include "io/value.hpp"

// Rounder numbers. Every candidate is strictly easier to write down than the original, so that
// shrinking ends. Each function offers candidates until one is taken, and says whether one was.
namespace lemmacheck {

// Roundest first.
std::vector<double> simpler_numbers(double x);

// Keeps a symmetric matrix symmetric.
bool simplify_entries(const Eigen::MatrixXd& entries,
                      const std::function<bool(Eigen::MatrixXd)>& offer);

// Rescales and rounds all vectors and matrices at once, which keeps the relations between them.
bool simplify_together(const Input& input, const std::function<bool(Input)>& offer);

}  // namespace lemmacheck
