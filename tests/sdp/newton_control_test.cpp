#include "algorithms/sdp/newton_control.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace lemmacheck::sdp {
namespace {

StepControl after(double damping, double model_error, double linear_error) {
  StepControl control{.damping = damping};
  control.adapt(model_error, linear_error);
  return control;
}

TEST(StepControl, DampingFollowsTheCurvatureWithinItsLimits) {
  EXPECT_NEAR(after(0.4, 0.75, 0.45).damping, 0.4, 1e-12);
  EXPECT_NEAR(after(0.4, 0.3, 0).damping, 0.4 * std::pow(0.5, 0.7), 1e-12);
  EXPECT_DOUBLE_EQ(after(0.4, 0.7, 0.7).damping, 0.04);
  EXPECT_DOUBLE_EQ(after(0.4, 9, 0).damping, 1);
  EXPECT_EQ(after(1, 9, 0).damping, 2);
  EXPECT_EQ(after(1e-5, 0, 0).damping, 1e-5);
}

TEST(StepControl, AStalledLinearSolveDoublesTheDamping) {
  EXPECT_DOUBLE_EQ(after(0.4, 0.8, 0.8).damping, 0.8);
}

TEST(StepControl, SolvesNoMoreExactlyThanTheModelOrTheTargetIsWorth) {
  EXPECT_EQ(after(0.4, 0, 0).linear_tolerance(0), 0.02);
  EXPECT_DOUBLE_EQ(after(0.4, 0.2, 0).linear_tolerance(0), 0.1);
  EXPECT_EQ(after(0.4, 9, 0).linear_tolerance(0), 0.15);
  EXPECT_EQ(after(0.4, 0, 0).linear_tolerance(0.25), 0.25);
  EXPECT_EQ(after(0.4, 0, 0).linear_tolerance(9), 0.3);
}

TEST(EveningWeights, HaveMeanOneAndWaitForALargeChange) {
  const Eigen::VectorXd ones = Eigen::VectorXd::Ones(2), diagonal{{0, 8}};
  const Eigen::VectorXd weights = evening_weights(diagonal, ones).value();
  EXPECT_NEAR(weights.mean(), 1, 1e-12);
  EXPECT_NEAR(weights[0] / weights[1], std::pow(0.015 / 2.015, 0.75), 1e-12);
  EXPECT_FALSE(evening_weights(diagonal, weights * std::exp(0.19)));
  EXPECT_TRUE(evening_weights(diagonal, weights * std::exp(0.21)));
  EXPECT_FALSE(evening_weights(Eigen::VectorXd::Zero(2), ones));
}

TEST(BalancingFactor, MovesPartOfTheWayAndAtMostTwofold) {
  EXPECT_NEAR(balancing_factor(2, 3), std::pow(2, 0.2) * std::pow(3, 0.3), 1e-12);
  EXPECT_EQ(balancing_factor(1e9, 1), 2);
  EXPECT_EQ(balancing_factor(1, 0), 0.5);
}

TEST(NextSmoothing, NeverRisesOnceSetAndFallsGradually) {
  EXPECT_EQ(next_smoothing(0, 3), 3);
  EXPECT_EQ(next_smoothing(1, 3), 1);
  EXPECT_EQ(next_smoothing(1, 0.5), 0.5);
  EXPECT_EQ(next_smoothing(100, 0), 2);
}

}  // namespace
}  // namespace lemmacheck::sdp
