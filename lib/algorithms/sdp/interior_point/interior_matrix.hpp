#pragma once

#include <Eigen/Core>

namespace lemmacheck::sdp {

// A symmetric matrix A that stays positive definite as it moves.
class InteriorMatrix {
 public:
  // Throws std::invalid_argument unless A is positive definite.
  explicit InteriorMatrix(Eigen::MatrixXd a);

  const Eigen::MatrixXd& matrix() const { return matrix_; }
  Eigen::MatrixXd inverse() const;
  // An estimate of the greatest t with A + tD ⪰ 0. It is infinite if there is no greatest.
  double distance_to_boundary(const Eigen::MatrixXd& direction) const;
  // Adds tD, and returns t: `length`, or less if that is too far, or 0 if no length would do.
  double advance(const Eigen::MatrixXd& direction, double length);

 private:
  bool move_to(Eigen::MatrixXd a);

  Eigen::MatrixXd matrix_;
  Eigen::MatrixXd inverse_factor_;  // L⁻¹, where A = LLᵀ
};

}  // namespace lemmacheck::sdp
