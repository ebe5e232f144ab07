#pragma once

#include <Eigen/Core>

#include "algorithms/numeric/random.hpp"

// Steps of a search among vectors and matrices, of every length from the array's own size down.
namespace lemmacheck {

// For a vector, or a matrix with no symmetry to keep.
Eigen::MatrixXd moved_entries(Eigen::MatrixXd entries, Random& random);
// Changes entries, one eigenvalue, or the eigenvectors.
Eigen::MatrixXd moved_symmetric(Eigen::MatrixXd symmetric, Random& random);
// A search that gains by scaling would otherwise go on until numbers overflow.
bool is_tame(const Eigen::MatrixXd& entries);

}  // namespace lemmacheck
