#include "algorithms/sdp/theta/methods/interior.hpp"

#include <algorithm>
#include <vector>

#include "algorithms/sdp/interior_point/interior_point.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Entry = SemidefiniteProgram::Entry;

constexpr int kMaxSteps = 60;

double edge_constraints(const Graph& graph) { return 1 + static_cast<double>(graph.edge_count()); }

double non_edge_constraints(const Graph& graph) {
  const double n = graph.order();
  return n * (n + 1) / 2 - edge_constraints(graph);
}

// Both programs have the same two matrices, X and Z = tI − M. Here X is the primal one.
InteriorPoint start_over_edges(const Graph& graph, const MatrixXd& x, const MatrixXd& z) {
  std::vector<double> y = {-1 - z(0, 0)};
  for (const auto& [u, v] : graph.edges()) y.push_back(-1 - z(u, v));
  return {theta_program(graph), x, VectorXd::Map(y.data(), std::ssize(y)), z};
}

// Here Z is: minimise tr Z/n over Z ⪰ 0 with a constant diagonal and −1 on the non-edges.
InteriorPoint start_over_non_edges(const Graph& graph, const MatrixXd& x, const MatrixXd& z) {
  const int n = graph.order();
  SemidefiniteProgram program{Matrix(MatrixXd::Identity(n, n) / n)};
  std::vector<double> y;
  for (int v = 1; v < n; ++v) {
    program.add_sparse_constraint({Entry{v, v, 1}, Entry{0, 0, -1}}, 0);
    y.push_back(1.0 / n - x(v, v));
  }
  for (const auto& [u, v] : complement(graph).edges()) {
    program.add_sparse_constraint({Entry{u, v, 1}}, -2);
    y.push_back(-x(u, v));
  }
  return {program, z, VectorXd::Map(y.data(), std::ssize(y)), x};
}

InteriorPoint start(const ThetaBounds& bounds, bool over_edges) {
  const auto& [x, m, lower, upper, iterations] = bounds.best();
  const MatrixXd identity = MatrixXd::Identity(x.rows(), x.cols());
  const double inwards = std::clamp(2 * (upper - lower) / upper, 1e-3, 1.0);
  return (over_edges ? start_over_edges : start_over_non_edges)(
      bounds.graph(), (1 - inwards) / x.trace() * x + inwards / identity.trace() * identity,
      (1 + inwards) * upper * identity - m);
}

}  // namespace

double interior_constraint_count(const Graph& graph) {
  return std::min(edge_constraints(graph), non_edge_constraints(graph));
}

void tighten_by_interior_point(ThetaBounds& bounds) {
  if (!bounds.proceed()) return;
  const Graph& graph = bounds.graph();
  const int n = graph.order();
  const bool over_edges = edge_constraints(graph) <= non_edge_constraints(graph);
  InteriorPoint point = start(bounds, over_edges);
  const MatrixXd& x = over_edges ? point.x() : point.z();
  const MatrixXd& z = over_edges ? point.z() : point.x();
  const auto top = [&] { return 1 + z.trace() / n; };
  const auto offer = [&] {
    bounds.offer_primal(x);
    if (!bounds.offer_dual(-z, top())) bounds.offer_dual(-z);
  };

  for (int step = 0; step < kMaxSteps && bounds.next_iteration(); ++step) {
    if (!point.step([&] { return bounds.proceed(); })) break;
    // On a small graph nobody waits for progress, and a proof costs a good part of a step.
    const double gap = std::min(point.gap(), top() - bounds.lower());
    if (n > 128 || gap <= bounds.tolerance() * top()) offer();
  }
  if (!bounds.converged()) offer();
}

}  // namespace lemmacheck::sdp
