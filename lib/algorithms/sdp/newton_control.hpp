#pragma once

#include <Eigen/Core>
#include <optional>

// The rules by which ThetaNewton steers. They change how soon it arrives and not where, and their
// constants are empirical.
namespace lemmacheck::sdp {

// How far a step trusts the linear model, and how exactly it solves it.
struct StepControl {
  double damping = 0.4;
  double forcing = 0.15;  // a relative residual

  // Both errors are relative to the residual before the step, and the first includes the second.
  // The rest of it is curvature, which the damping holds near 0.6.
  void adapt(double model_error, double linear_error);
  // No tighter than the forcing, nor than the step needs to cut the residual by this factor.
  double linear_tolerance(double wanted_factor) const;
};

// Z has a constant diagonal, but that of X can span many orders of magnitude. Weights that even it
// out halve the Krylov iterations. Nothing unless they have changed enough to be worth a
// decomposition.
std::optional<Eigen::VectorXd> evening_weights(const Eigen::VectorXd& diagonal_of_x,
                                               const Eigen::VectorXd& present_weights);

// Moves σ towards equal norms of the two parts of W, and of the two parts of the residual. The
// arguments are those two ratios.
double balancing_factor(double parts, double residuals);

// Smoothing rounds off the kink of |W| over about the distance that an eigenvalue has yet to move.
// Once set, it never rises, and falls by at most a factor of 50 in a step.
double next_smoothing(double last, double distance);

}  // namespace lemmacheck::sdp
