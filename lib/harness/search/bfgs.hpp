#pragma once

#include <Eigen/Core>
#include <functional>

namespace lemmacheck {

// It is infinite where it is not defined.
using RealFunction = std::function<double(const Eigen::VectorXd&)>;

struct Descent {
  Eigen::VectorXd point;
  double value;
  int steps = 0;
};

// Minimises by BFGS on forward differences, for as long as goes_on() says so and a step is found.
// A margin has kinks where eigenvalues meet. BFGS copes with those if it keeps its whole matrix and
// asks only the weak Wolfe conditions of a step (Lewis and Overton, "Nonsmooth optimization via
// quasi-Newton methods"). The packaged methods keep a limited memory, and stall at the kinks.
Descent minimise(const RealFunction& f, Eigen::VectorXd start,
                 const std::function<bool(const Descent&)>& goes_on);

}  // namespace lemmacheck
