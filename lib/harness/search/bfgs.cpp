#include "harness/search/bfgs.hpp"

#include <cmath>
#include <optional>

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

struct Iterate {
  VectorXd point;
  double value;
  VectorXd gradient;
};

Iterate with_gradient(const RealFunction& f, const VectorXd& x, double value) {
  constexpr double kStep = 1e-8;
  Iterate iterate{x, value, VectorXd(x.size())};
  for (Eigen::Index i = 0; i < x.size(); ++i) {
    iterate.point[i] += kStep;
    const double there = f(iterate.point);
    iterate.gradient[i] = std::isfinite(there) ? (there - value) / kStep : 0;
    iterate.point[i] = x[i];
  }
  return iterate;
}

// By doubling and bisection: a step that lowers the value enough, and ends on a gentler slope.
// Failing that, the longest one that lowered it.
std::optional<Iterate> line_search(const RealFunction& f, const Iterate& from,
                                   const VectorXd& direction) {
  constexpr int kMostTries = 25, kMostGradients = 6;
  constexpr double kDecrease = 1e-4, kFlattening = 0.9;
  const double slope = from.gradient.dot(direction);
  std::optional<Iterate> found;
  double too_short = 0, too_long = HUGE_VAL, length = 1;
  for (int tries = 0, gradients = 0; slope < 0 && tries < kMostTries; ++tries) {
    const VectorXd x = from.point + length * direction;
    if (const double value = f(x); value < from.value + kDecrease * length * slope) {
      found = with_gradient(f, x, value);
      if (found->gradient.dot(direction) > kFlattening * slope || ++gradients == kMostGradients)
        break;
      too_short = length;
    } else {
      too_long = length;
    }
    length = too_long == HUGE_VAL ? 4 * length : (too_short + too_long) / 2;
  }
  return found;
}

}  // namespace

Descent minimise(const RealFunction& f, VectorXd start,
                 const std::function<bool(const Descent&)>& goes_on) {
  const double first_value = f(start);
  Descent descent{std::move(start), first_value};
  if (!std::isfinite(descent.value) || !goes_on(descent)) return descent;
  Iterate here = with_gradient(f, descent.point, descent.value);
  // Of the Hessian. The first step has a tenth of the length of the start.
  MatrixXd inverse = MatrixXd::Identity(here.point.size(), here.point.size()) *
                     (0.1 * (1 + here.point.norm()) / here.gradient.norm());
  while (std::optional<Iterate> next = line_search(f, here, -(inverse * here.gradient))) {
    const VectorXd s = next->point - here.point, y = next->gradient - here.gradient;
    if (const double curvature = s.dot(y); curvature > 0) {
      // H ← (I − syᵀ/c) H (I − ysᵀ/c) + ssᵀ/c.
      const VectorXd h = inverse * y / curvature;
      const VectorXd u = (1 + y.dot(h)) / (2 * curvature) * s - h;
      inverse += u.lazyProduct(s.transpose()) + s.lazyProduct(u.transpose());
    }
    here = std::move(*next);
    descent = {here.point, here.value, descent.steps + 1};
    if (!goes_on(descent)) break;
  }
  return descent;
}

}  // namespace lemmacheck
