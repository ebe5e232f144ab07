#pragma once

#include <Eigen/Core>

// The code under test: that many steps of the power method.
Eigen::VectorXd power_method(const Eigen::MatrixXd& a, Eigen::VectorXd x, int steps);
