#include "algorithms/sdp/solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>

#include "algorithms/sdp/equations.hpp"
#include "algorithms/sdp/interior_point.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Multiples of I that are large for the data, so that the optimum is likely to lie below them.
sdp::InteriorPoint starting_point(const SemidefiniteProgram& program, const VectorXd& norms) {
  const int n = program.size();
  double primal = 1;
  for (int i = 0; i < program.constraint_count(); ++i) {
    if (norms[i] > 0) {
      primal = std::max(primal, std::abs(program.constraints()[i].right_side) / norms[i]);
    }
  }
  const double dual = std::max(1.0, program.cost().midpoint().norm());
  const auto multiple = [n](double scale) -> MatrixXd {
    return std::min(10 * scale, 1e150) * MatrixXd::Identity(n, n);
  };
  return {program, multiple(n * primal), VectorXd::Zero(norms.size()), multiple(dual)};
}

}  // namespace

SolverSummary solve(const SemidefiniteProgram& program, const SolverOptions& options) {
  if (!(options.tolerance > 0)) throw std::invalid_argument("the tolerance must be positive");
  const sdp::Equations equations(program);
  sdp::InteriorPoint point = starting_point(program, equations.norms());
  SolverSummary summary;
  double lower = -kInfinity;
  double upper = kInfinity;
  for (bool moving = true;; ++summary.iterations) {
    const Vector y(point.y());
    const double below = dot(program.right_side(), y).lower();
    if (below > lower && sdp::is_above(program.dual_slack(y), 0)) {
      lower = below;
      summary.dual = y;
    }
    if (const std::optional<Matrix> x = equations.feasible_near(point.x())) {
      if (const double above = inner(program.cost(), *x).upper(); above < upper) {
        upper = above;
        summary.primal = *x;
      }
    }
    // The least that |value| can be.
    const double allowed = options.tolerance * std::max({1.0, lower, -upper});
    summary.converged = std::isfinite(upper - lower) && upper - lower <= allowed;
    summary.value = Interval::between(lower, upper, allowed)
                        .marked_wide(!summary.converged || program.cost().is_wide());
    if (summary.converged || !moving || summary.iterations >= options.max_iterations) break;
    moving = point.step();
  }
  return summary;
}

}  // namespace lemmacheck
