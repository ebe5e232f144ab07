#include "power_method.hpp"

Eigen::VectorXd power_method(const Eigen::MatrixXd& a, Eigen::VectorXd x, int steps) {
  for (int step = 0; step < steps; ++step) x = (a * x).stableNormalized();
  return x;
}
