#include "algorithms/sdp/newton_control.hpp"

#include <algorithm>
#include <cmath>

namespace lemmacheck::sdp {

void StepControl::adapt(double model_error, double linear_error) {
  const double curvature =
      std::sqrt(std::max(0.0, model_error * model_error - linear_error * linear_error));
  const bool stalled = linear_error > 0.7;
  const double change = stalled ? 2 : std::clamp(std::pow(curvature / 0.6, 0.7), 0.1, 2.5);
  damping = std::clamp(change * damping, 1e-5, 2.0);
  forcing = std::clamp(curvature / 2, 0.02, 0.15);
}

double StepControl::linear_tolerance(double wanted_factor) const {
  return std::clamp(wanted_factor, forcing, 0.3);
}

std::optional<Eigen::VectorXd> evening_weights(const Eigen::VectorXd& diagonal_of_x,
                                               const Eigen::VectorXd& present_weights) {
  Eigen::VectorXd weights = (diagonal_of_x.array() / diagonal_of_x.mean() + 0.015).pow(0.75);
  weights /= weights.mean();
  const double change = (weights.array() / present_weights.array()).log().square().mean();
  if (!(change > 0.04)) return std::nullopt;
  return weights;
}

double balancing_factor(double parts, double residuals) {
  return std::clamp(std::pow(parts, 0.2) * std::pow(residuals, 0.3), 0.5, 2.0);
}

double next_smoothing(double last, double distance) {
  return last == 0 ? distance : std::clamp(distance, last / 50, last);
}

}  // namespace lemmacheck::sdp
