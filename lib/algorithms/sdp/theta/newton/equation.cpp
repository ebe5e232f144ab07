#include "algorithms/sdp/theta/newton/equation.hpp"

#include <numbers>
#include <utility>

#include "algorithms/sdp/theta/newton/packed.hpp"

namespace lemmacheck::sdp {

using Eigen::VectorXd;

ThetaEquation::ThetaEquation(const Graph& graph, double sigma) : sigma_(sigma) {
  const int n = graph.order();
  Eigen::MatrixXd signs = Eigen::MatrixXd::Constant(n, n, -1);
  for (int v = 0; v < n; ++v) graph.for_each_neighbour(v, [&](int u) { signs(u, v) = 1; });
  reflection_.signs = packed(signs).cwiseSign();
  set_weights(VectorXd::Ones(n));
}

void ThetaEquation::set_weights(VectorXd weights) {
  weights_ = std::move(weights);
  reflection_.diagonal = weights_.normalized();
  const VectorXd roots = weights_.cwiseSqrt();
  scales_ = packed(roots * roots.transpose());
  reflection_.apply(scales_, cost_);
  cost_ = scales_ - cost_;
  scales_.tail(scales_.size() - roots.size()) /= std::numbers::sqrt2;
}

VectorXd ThetaEquation::residual(const VectorXd& w, const VectorXd& modulus) const {
  VectorXd result;
  reflection_.apply(w, result);
  result += modulus + sigma_ * cost_;
  result.head(weights_.size()) -= 2 / weights_.squaredNorm() * weights_;
  return result;
}

VectorXd ThetaEquation::primal(const VectorXd& positive_part) const {
  return positive_part.cwiseProduct(scales_);
}

VectorXd ThetaEquation::slack(const VectorXd& negative_part) const {
  return negative_part.cwiseQuotient(sigma_ * scales_);
}

VectorXd ThetaEquation::argument(const VectorXd& primal, const VectorXd& slack) const {
  return primal.cwiseQuotient(scales_) - sigma_ * slack.cwiseProduct(scales_);
}

}  // namespace lemmacheck::sdp
