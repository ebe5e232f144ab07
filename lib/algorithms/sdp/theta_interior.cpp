#include "algorithms/sdp/theta_interior.hpp"

#include <algorithm>
#include <utility>

#include "algorithms/sdp/interior_point.hpp"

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

// Both programs have the same two matrices, X and Z = tI − M, and start from X = I/n, M = J and
// t = 2n. Here X is the primal one.
InteriorPoint start_over_edges(const Graph& graph, const MatrixXd& x, const MatrixXd& z) {
  const SemidefiniteProgram program = theta_program(graph);
  VectorXd y = VectorXd::Zero(program.constraint_count());
  y[0] = -1 - z(0, 0);
  return {program, x, std::move(y), z};
}

// Here Z is: minimise tr Z/n over Z ⪰ 0 with a constant diagonal and −1 on the non-edges.
InteriorPoint start_over_non_edges(const Graph& graph, const MatrixXd& x, const MatrixXd& z) {
  SemidefiniteProgram program{Matrix(x)};
  for (int v = 1; v < graph.order(); ++v) {
    program.add_constraint({Entry{v, v, 1}, Entry{0, 0, -1}}, 0);
  }
  for (const auto& [u, v] : complement(graph).edges()) program.add_constraint({Entry{u, v, 1}}, -2);
  return {program, z, VectorXd::Zero(program.constraint_count()), x};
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
  const MatrixXd identity = MatrixXd::Identity(n, n);
  InteriorPoint point = (over_edges ? start_over_edges : start_over_non_edges)(
      graph, identity / n, 2 * n * identity - MatrixXd::Ones(n, n));
  const MatrixXd& x = over_edges ? point.x() : point.z();
  const MatrixXd& z = over_edges ? point.z() : point.x();
  const auto top = [&] { return 1 + z.trace() / n; };
  const auto offer = [&] {
    bounds.offer_primal(x, 0);
    bounds.offer_dual(-z, top());
  };

  for (int step = 0; step < kMaxSteps && bounds.next_iteration(); ++step) {
    if (!point.step([&] { return bounds.proceed(); })) break;
    // Small proofs cost as much as a good part of a step, so they wait until they can succeed.
    const double gap = std::min(point.gap(), top() - bounds.lower());
    if (n > 64 || gap <= bounds.tolerance() * top()) offer();
  }
  if (!bounds.converged()) offer();
}

}  // namespace lemmacheck::sdp
