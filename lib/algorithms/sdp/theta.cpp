#include "algorithms/sdp/theta.hpp"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "algorithms/sdp/theta_interior.hpp"

namespace lemmacheck {
namespace {

// Encloses X/tr X. The trace of n positive terms and the quotient err by less than n·ulp.
Matrix with_unit_trace(Eigen::MatrixXd x) {
  using Limits = std::numeric_limits<double>;
  const double relative_error = static_cast<double>(x.rows()) * Limits::epsilon();
  const double trace = x.trace();
  Eigen::MatrixXd radius = x.unaryExpr([&](double entry) {
    return entry == 0 ? 0 : relative_error * std::abs(entry / trace) + Limits::min();
  });
  x /= trace;
  return {std::move(x), std::move(radius)};
}

}  // namespace

ThetaSummary solve_theta(const Graph& graph, const ThetaOptions& options) {
  if (graph.order() < 1 || graph.order() > kMaxThetaOrder) {
    throw std::invalid_argument(fmt::format("theta needs 1 to {} vertices, but the graph has {}",
                                            kMaxThetaOrder, graph.order()));
  }
  if (!(options.tolerance > 0)) throw std::invalid_argument("the tolerance must be positive");
  sdp::ThetaBounds bounds(graph, options);
  sdp::tighten_by_interior_point(bounds);

  ThetaSummary summary;
  summary.value = bounds.value();
  summary.converged = bounds.converged();
  sdp::ThetaPair pair = std::move(bounds).release();
  summary.primal = with_unit_trace(std::move(pair.primal));
  summary.dual = Matrix(std::move(pair.dual));
  summary.iterations = pair.iterations;
  return summary;
}

Interval theta(const Graph& graph) { return solve_theta(graph).value; }

}  // namespace lemmacheck
