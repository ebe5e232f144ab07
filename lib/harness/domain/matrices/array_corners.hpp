#pragma once

#include <Eigen/Core>

#include "harness/domain/domain.hpp"
#include "harness/domain/matrices/layout.hpp"

// The vectors and matrices that a mathematician would try first.
namespace lemmacheck {

// Of one column, or square.
Eigen::MatrixXd corner_array(Layout layout, int size, Random& random);

// All those over {−1, 0, 1}.
Chapter sign_arrays(Layout layout, int rows, int columns);

}  // namespace lemmacheck
