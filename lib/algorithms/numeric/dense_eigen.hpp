#pragma once

#include <Eigen/Core>

namespace lemmacheck {

// Plain floating-point eigenvalues, without error bounds. All of the library's dense symmetric
// eigenproblems in double precision go through here. Only the lower triangle is read.
struct DenseEigen {
  Eigen::VectorXd values;   // descending; NaN if the solver failed or an entry is not finite
  Eigen::MatrixXd vectors;  // in columns
};

Eigen::VectorXd dense_eigenvalues(const Eigen::MatrixXd& symmetric);
DenseEigen dense_eigen(const Eigen::MatrixXd& symmetric);

}  // namespace lemmacheck
