#pragma once

#include "harness/domain/matrices/layout.hpp"
#include "harness/domain/recipe.hpp"

namespace lemmacheck {

// What every point of a chart has to be.
enum class Constraint { kNone, kNonnegative, kBounded, kSemidefinite };

// Its coordinates are the entries, and start at those of `a` or at sparse integers. Or they are the
// factors of a sum of a few terms of rank one, whose weights may be spread over many magnitudes.
Chart array_chart(Layout layout, Constraint constraint, const Eigen::MatrixXd& a, Random& random);

}  // namespace lemmacheck
