#pragma once

#include <Eigen/Core>
#include <numbers>

namespace lemmacheck::sdp {

// A symmetric matrix as a vector with the same inner products: first the diagonal, then the columns
// below it, times √2. Both functions touch only the lower triangle of the matrix.

template <class Scalar>
void pack(const Eigen::MatrixX<Scalar>& matrix, Eigen::VectorX<Scalar>& packed) {
  const Eigen::Index n = matrix.rows();
  packed.resize(n * (n + 1) / 2);
  packed.head(n) = matrix.diagonal();
  for (Eigen::Index length = n - 1, at = n; length > 0; at += length--) {
    packed.segment(at, length) =
        std::numbers::sqrt2_v<Scalar> * matrix.col(n - 1 - length).tail(length);
  }
}

// The matrix must have its size already.
template <class Scalar>
void unpack(const Eigen::VectorX<Scalar>& packed, Eigen::MatrixX<Scalar>& matrix) {
  const Eigen::Index n = matrix.rows();
  matrix.diagonal() = packed.head(n);
  for (Eigen::Index length = n - 1, at = n; length > 0; at += length--) {
    matrix.col(n - 1 - length).tail(length) =
        std::numbers::sqrt2_v<Scalar> / 2 * packed.segment(at, length);
  }
}

inline Eigen::VectorXd packed(const Eigen::MatrixXd& matrix) {
  Eigen::VectorXd result;
  pack(matrix, result);
  return result;
}

// The upper triangle is zero.
inline Eigen::MatrixXd unpacked(const Eigen::VectorXd& packed, Eigen::Index size) {
  Eigen::MatrixXd result = Eigen::MatrixXd::Zero(size, size);
  unpack(packed, result);
  return result;
}

}  // namespace lemmacheck::sdp
