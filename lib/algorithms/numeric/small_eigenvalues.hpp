#pragma once

#include <Eigen/Core>

namespace lemmacheck {

inline constexpr int kMaxSmallSize = 24;

// The method of LAPACK's dsyev without vectors: Householder reflections to tridiagonal form, then
// the QL iteration without square roots (Pal, Walker and Kahan). At these sizes LAPACK and Eigen
// spend half their time on calls and on guards against overflow, which one scaling makes needless.
// Reads the lower triangle, which must be finite. Descending; NaN if the iteration fails.
Eigen::VectorXd small_eigenvalues(const Eigen::MatrixXd& symmetric);

}  // namespace lemmacheck
