#pragma once

#include <Eigen/Core>

namespace lemmacheck {

// Call before any BLAS or LAPACK routine. Their own threads slow down matrices of our sizes and
// change the last bits of results, so parallelism is over cases.
void use_one_blas_thread();

// The rounded product AB.
Eigen::MatrixXd multiply(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b);

}  // namespace lemmacheck
