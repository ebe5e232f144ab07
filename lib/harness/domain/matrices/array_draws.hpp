#pragma once

#include <Eigen/Core>

#include "algorithms/numeric/random.hpp"

// The catalogue of matrices and vectors on which numerical code, and lemmas, tend to break.
namespace lemmacheck {

Eigen::VectorXd draw_vector(int size, Random& random);
Eigen::MatrixXd draw_symmetric(int size, Random& random);
Eigen::MatrixXd draw_square(int size, Random& random);

// QAQᵀ for a random orthogonal Q; symmetric to the last bit.
Eigen::MatrixXd randomly_rotated(Eigen::MatrixXd symmetric, Random& random);

}  // namespace lemmacheck
