#include "algorithms/sdp/solver.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>
#include <stdexcept>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/sdp/interior_point/interior_point.hpp"
#include "algorithms/sdp/proof/equations.hpp"

namespace lemmacheck {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The sizes that the data give to X and to Z, and 1 where they give none.
struct Scales {
  double primal;
  double dual;
};

Scales scales_of(const SemidefiniteProgram& program, const VectorXd& norms) {
  double primal = 0;
  for (int i = 0; i < program.constraint_count(); ++i) {
    if (norms[i] > 0) {
      primal = std::max(primal, std::abs(program.constraints()[i].right_side) / norms[i]);
    }
  }
  const double dual = program.cost().midpoint().lpNorm<Eigen::Infinity>();
  return {primal > 0 ? primal : 1, dual > 0 ? dual : 1};
}

// Multiples of I that are large for the data, so that the optimum is likely to lie below them.
sdp::InteriorPoint starting_point(const SemidefiniteProgram& program, const Scales& scales) {
  const int n = program.size();
  const auto multiple = [n](double scale) -> MatrixXd {
    return std::clamp(10 * n * scale, 1e-150, 1e150) * MatrixXd::Identity(n, n);
  };
  return {program, multiple(scales.primal), VectorXd::Zero(program.constraint_count()),
          multiple(scales.dual)};
}

}  // namespace

SolverSummary solve(const SemidefiniteProgram& program, const SolverOptions& options) {
  if (!(options.tolerance > 0)) throw std::invalid_argument("the tolerance must be positive");
  const ladder::LibraryCall call;
  const sdp::Equations equations(program);
  const Scales scales = scales_of(program, equations.norms());
  const double scale = scales.primal * scales.dual;
  sdp::InteriorPoint point = starting_point(program, scales);
  SolverSummary summary;
  double lower = -kInfinity;
  double upper = kInfinity;
  for (bool moving = true;; ++summary.iterations) {
    add_dense_cost(program.size(), 150, 1);
    add_dense_cost(program.constraint_count(), 20, 0.02);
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
    // The larger of lower and −upper is the least that |value| can be.
    const auto is_within = [&](double size) {
      return std::isfinite(upper - lower) &&
             upper - lower <= options.tolerance * std::max({size, lower, -upper});
    };
    summary.converged = is_within(scale);
    if (is_within(std::min(1.0, scale)) || !moving || summary.iterations >= options.max_iterations)
      break;
    moving = point.step();
  }
  summary.value = ladder::with_scale(Interval::between(lower, upper), scale);
  summary.primal = ladder::with_scale(std::move(summary.primal), scales.primal);
  return summary;
}

}  // namespace lemmacheck
