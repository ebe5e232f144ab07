#include "algorithms/sdp/theta/bounds.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "algorithms/numeric/cost.hpp"
#include "algorithms/sdp/proof/cholesky.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;

// A lower bound on ⟨J, X⟩/tr X for X ⪰ 0. Summing by columns errs by less than n·ulp·Σ|Xᵤᵥ|, and
// Σ|Xᵤᵥ| ≤ n·tr X. The trace and the quotient, which is at most n, lose less than that again.
double objective_floor(const MatrixXd& x) {
  const auto n = static_cast<double>(x.rows());
  const Eigen::RowVectorXd sums = x.colwise().sum();
  return sums.sum() / x.trace() - 2 * n * (n + 1) * std::numeric_limits<double>::epsilon();
}

}  // namespace

ThetaBounds::ThetaBounds(const Graph& graph, const ThetaOptions& options)
    : graph_(graph), options_(options) {
  best_.dual.setOnes(graph.order(), graph.order());
  best_.upper = graph.order();
  offer_independent_set({0});
}

bool ThetaBounds::proceed() {
  if (converged() || stopped_) return false;
  stopped_ = options_.keep_going && !options_.keep_going(best_.value());
  return !stopped_;
}

bool ThetaBounds::next_iteration() {
  add_dense_cost(graph_.order(), 150, 1);
  stopped_ = stopped_ || best_.iterations >= options_.max_iterations;
  if (!proceed()) return false;
  ++best_.iterations;
  return true;
}

void ThetaBounds::offer_independent_set(const VertexSet& vertices) {
  if (vertices.size() <= independent_set_.size()) return;
  for (auto u = vertices.begin(); u != vertices.end(); ++u) {
    const auto conflicts = [&](int v) { return v == *u || graph_.has_edge(*u, v); };
    if (std::any_of(vertices.begin(), u, conflicts)) return;
  }
  independent_set_ = vertices;
  if (const auto size = static_cast<double>(vertices.size()); size > lower()) {
    best_.lower = size;
    best_.primal.setZero(graph_.order(), graph_.order());
    best_.primal(vertices, vertices).setOnes();
  }
}

bool ThetaBounds::offer_primal(MatrixXd x) {
  x.triangularView<Eigen::StrictlyUpper>() = x.transpose();
  for (int v = 0; v < graph_.order(); ++v) {
    graph_.for_each_neighbour(v, [&](int u) { x(u, v) = 0; });
  }
  const std::optional<double> floor = proved_floor(x, 0);
  if (!floor) return false;
  for (double& entry : x.diagonal()) {
    entry = std::nextafter(entry - *floor, std::numeric_limits<double>::infinity());
  }
  if (const double value = objective_floor(x); std::isfinite(value) && value > lower()) {
    best_.lower = value;
    best_.primal = std::move(x);
  }
  return true;
}

bool ThetaBounds::offer_dual(const MatrixXd& m, std::optional<double> ceiling) {
  MatrixXd negated = MatrixXd::Constant(m.rows(), m.cols(), -1);
  for (int v = 0; v < graph_.order(); ++v) {
    graph_.for_each_neighbour(v,
                              [&](int u) { negated(u, v) = -m(std::max(u, v), std::min(u, v)); });
  }
  const std::optional<double> floor =
      ceiling ? proved_floor(negated, -*ceiling) : proved_floor(negated);
  if (floor && -*floor < upper()) {
    best_.upper = -*floor;
    best_.dual = -negated;
  }
  return floor.has_value();
}

}  // namespace lemmacheck::sdp
