#pragma once

#include <Eigen/Core>

#include "algorithms/numeric/dense_eigen.hpp"

namespace lemmacheck::sdp {

// A symmetric W with its smoothed modulus |W| = √(W² + μ²I), both packed. They split W into the
// semidefinite parts (|W| ± W)/2, whose product is μ²I/4.
class MatrixModulus {
 public:
  // A `rough` one is good to single precision only, and is found faster.
  MatrixModulus(Eigen::VectorXd w, int size, double smoothing, bool rough);

  const Eigen::VectorXd& argument() const { return argument_; }
  const Eigen::VectorXd& value() const { return value_; }
  double smoothing() const { return smoothing_; }
  Eigen::VectorXd positive_part() const { return (value_ + argument_) / 2; }
  Eigen::VectorXd negative_part() const { return (value_ - argument_) / 2; }

  // Neither needs a new eigendecomposition.
  void scale_negative_part(double factor);
  void set_smoothing(double smoothing);

 private:
  friend class ModulusDerivative;

  Eigen::ArrayXd moduli() const;

  Eigen::VectorXd argument_;
  DenseEigen eigen_;
  double smoothing_ = 0;
  Eigen::VectorXd value_;
};

// The derivative of W ↦ |W|, in single precision. In the eigenvectors of W it multiplies the entry
// (i, j) by (λᵢ + λⱼ)/(|λᵢ| + |λⱼ|). That is ±1 between eigenvalues of the commoner sign, so only
// the r columns of the rarer sign need work: 8n²r operations, a small part of a decomposition.
class ModulusDerivative {
 public:
  // Smoothing moves the factors off ±1. A move of less than `negligible` is ignored.
  ModulusDerivative(const MatrixModulus& modulus, double negligible);

  void apply(const Eigen::VectorXf& h, Eigen::VectorXf& result);
  int rank() const { return static_cast<int>(weights_.cols()); }

 private:
  float common_sign_;
  Eigen::MatrixXf vectors_;  // those of the rarer sign first
  Eigen::MatrixXf weights_;
  // Workspace.
  Eigen::MatrixXf square_;
  Eigen::MatrixXf thin_;
  Eigen::MatrixXf rotated_;
};

}  // namespace lemmacheck::sdp
