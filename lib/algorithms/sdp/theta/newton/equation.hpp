#pragma once

#include <Eigen/Core>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck::sdp {

// The reflection R in the span of the constraint matrices, on packed matrices. That span has the
// matrices supported on the edges, and one diagonal matrix.
template <class Scalar>
struct Reflection {
  Eigen::VectorX<Scalar> signs;     // 1 on the edges and −1 elsewhere
  Eigen::VectorX<Scalar> diagonal;  // a unit vector

  void apply(const Eigen::VectorX<Scalar>& v, Eigen::VectorX<Scalar>& result) const {
    result = signs.cwiseProduct(v);
    result.head(diagonal.size()) += 2 * diagonal.dot(v.head(diagonal.size())) * diagonal;
  }
};

// The optimality conditions of theta as one equation in a symmetric matrix: |W| + RW = B.
//
// For positive weights C = diag(c) and σ, write W = C^(−½)XC^(−½) − σC^(½)ZC^(½) with Z = tI − M.
// X and Z are semidefinite and complementary just if these are the positive and negative parts of
// W. Both are then feasible just if the equation holds. The weights change only how hard it is.
class ThetaEquation {
 public:
  ThetaEquation(const Graph& graph, double sigma);

  const Reflection<double>& reflection() const { return reflection_; }
  const Eigen::VectorXd& weights() const { return weights_; }
  double sigma() const { return sigma_; }
  void set_weights(Eigen::VectorXd weights);
  void set_sigma(double sigma) { sigma_ = sigma; }

  // |W| + RW − B. Its part in the span measures the infeasibility of X, and the rest that of Z.
  Eigen::VectorXd residual(const Eigen::VectorXd& w, const Eigen::VectorXd& modulus) const;

  // Between the parts of W and the matrices of the programs, all packed.
  Eigen::VectorXd primal(const Eigen::VectorXd& positive_part) const;
  Eigen::VectorXd slack(const Eigen::VectorXd& negative_part) const;
  Eigen::VectorXd argument(const Eigen::VectorXd& primal, const Eigen::VectorXd& slack) const;

 private:
  Reflection<double> reflection_;
  Eigen::VectorXd weights_;
  double sigma_;
  Eigen::VectorXd scales_;  // √(cᵤcᵥ) for each entry
  Eigen::VectorXd cost_;    // (I − R) applied to the weighted J
};

}  // namespace lemmacheck::sdp
