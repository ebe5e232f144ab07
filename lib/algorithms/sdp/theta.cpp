#include "algorithms/sdp/theta.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <utility>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/sdp/theta/reductions.hpp"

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

// The reductions are not trusted: what they assemble is proved again on the whole graph.
sdp::ThetaPair proved_pair(const Graph& graph, const ThetaOptions& options) {
  // That proof loses a little to rounding.
  const double loss = 8 * std::pow(graph.order() + 2, 2) * std::numeric_limits<double>::epsilon();
  ThetaOptions inner{std::max(options.tolerance - loss, options.tolerance / 2),
                     options.max_iterations};
  bool going = true;
  if (options.keep_going) {
    inner.keep_going = [&](const Interval& value) {
      going = going && options.keep_going(value);
      return going;
    };
  }
  auto [pair, proved] = sdp::solve_by_reduction(graph, inner);
  if (proved) return std::move(pair);

  sdp::ThetaBounds bounds(graph, options);
  VertexSet support;
  for (int v = 0; v < graph.order(); ++v) {
    if (pair.primal(v, v) > 0) support.push_back(v);
  }
  bounds.offer_independent_set(support);
  if (bounds.lower() < pair.lower) bounds.offer_primal(std::move(pair.primal));
  if (!bounds.offer_dual(pair.dual, pair.upper)) bounds.offer_dual(pair.dual);
  sdp::ThetaPair whole = std::move(bounds).release();
  whole.iterations = pair.iterations;
  return whole;
}

}  // namespace

ThetaSummary solve_theta(const Graph& graph, const ThetaOptions& options) {
  if (graph.order() < 1 || graph.order() > kMaxThetaOrder) {
    throw std::invalid_argument(fmt::format("theta needs 1 to {} vertices, but the graph has {}",
                                            kMaxThetaOrder, graph.order()));
  }
  if (!(options.tolerance > 0)) throw std::invalid_argument("the tolerance must be positive");
  const ladder::LibraryCall call;
  sdp::ThetaPair pair = proved_pair(graph, options);
  ThetaSummary summary;
  summary.value = pair.value();
  summary.converged = pair.is_within(options.tolerance);
  summary.primal = with_unit_trace(std::move(pair.primal));
  summary.dual = Matrix(std::move(pair.dual));
  summary.iterations = pair.iterations;
  return summary;
}

Interval theta(const Graph& graph) { return solve_theta(graph).value; }

}  // namespace lemmacheck
