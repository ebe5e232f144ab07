#include "algorithms/sdp/theta/methods/strategy.hpp"

#include <cmath>
#include <limits>

#include "algorithms/sdp/theta/methods/combinatorial.hpp"
#include "algorithms/sdp/theta/methods/interior.hpp"
#include "algorithms/sdp/theta/newton/newton.hpp"

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;

constexpr double kUnlimited = std::numeric_limits<double>::infinity();
// The interior-point method goes first up to this many constraints a vertex.
constexpr double kFewConstraints = 4.5;
// Its matrix then takes 1.2 GB.
constexpr double kMostConstraints = 12'000;
constexpr int kStepsBetweenProofs = 12;
constexpr int kStepsBetweenRoundings = 4;
// Newton's method gives up if the residual does not halve while its count of steps triples, and
// this many more pass.
constexpr int kPatience = 60;

// Kept off 0 and 1.
double edge_density(const Graph& graph) {
  const double n = graph.order();
  return (2 * static_cast<double>(graph.edge_count()) + 1) / (n * (n - 1) + 2);
}

// The M that is constant on the edges and has mean 0, which suits a random graph.
MatrixXd centred_dual(const Graph& graph) {
  MatrixXd m = MatrixXd::Ones(graph.order(), graph.order());
  const double entry = 1 - 1 / edge_density(graph);
  for (int v = 0; v < graph.order(); ++v) {
    graph.for_each_neighbour(v, [&](int u) { m(u, v) = entry; });
  }
  return m;
}

void tighten_combinatorially(ThetaBounds& bounds, const Eigen::VectorXd& priority) {
  const std::size_t known = bounds.independent_set().size();
  search_independent_set(bounds, priority);
  if (bounds.independent_set().size() > known) try_clique_cover(bounds);
}

// Tries to prove the tolerance with factorisations alone, which is far cheaper than finding the
// best bounds that the iterate gives.
void try_to_finish(ThetaBounds& bounds, const ThetaNewton& newton) {
  const double tolerance = bounds.tolerance();
  const double estimate = newton.estimate();
  if (estimate < 1.1 * static_cast<double>(bounds.independent_set().size())) {
    try_aligned_dual(bounds, newton.dual());
  }
  if (bounds.converged() || newton.relative_residual() > 30 * tolerance) return;
  if (bounds.lower() < estimate * (1 - tolerance / 4)) {
    for (const double share : {0.2, 0.5, 0.8}) {
      if (bounds.offer_primal(newton.lifted_primal(share * tolerance))) break;
    }
  }
  bounds.offer_dual(newton.dual(), bounds.lower() * (1 + 0.99 * tolerance));
}

void offer_best_bounds(ThetaBounds& bounds, const ThetaNewton& newton) {
  if (!bounds.converged()) bounds.offer_dual(newton.dual());
  if (!bounds.converged()) bounds.offer_primal(newton.lifted_primal());
}

void tighten_by_newton(ThetaBounds& bounds, double budget) {
  if (!bounds.proceed()) return;
  const Graph& graph = bounds.graph();
  // About θ of a random graph of this density.
  const double guess = 1 + std::sqrt(graph.order() * (1 / edge_density(graph) - 1));
  ThetaNewton newton(graph, centred_dual(graph), std::max(guess, bounds.lower()));
  double record = kUnlimited;
  for (int step = 1, last_gain = 0; step <= 3 * last_gain + kPatience; ++step) {
    if (newton.work() > budget || !bounds.next_iteration()) break;
    newton.step(bounds.tolerance() * 0.1, [&] { return bounds.proceed(); });
    if (!std::isfinite(newton.relative_residual())) return;
    if (step % kStepsBetweenRoundings == 0)
      tighten_combinatorially(bounds, newton.primal().diagonal());
    try_to_finish(bounds, newton);
    if (step % kStepsBetweenProofs == 0) offer_best_bounds(bounds, newton);
    if (newton.relative_residual() < record / 2) {
      record = newton.relative_residual();
      last_gain = step;
    }
  }
  offer_best_bounds(bounds, newton);
}

}  // namespace

void tighten(ThetaBounds& bounds) {
  if (!bounds.proceed()) return;
  const Graph& graph = bounds.graph();
  const int n = graph.order();
  tighten_combinatorially(bounds, Eigen::VectorXd::NullaryExpr(n, [&](Eigen::Index v) {
                            return -graph.degree(static_cast<int>(v));
                          }));
  if (bounds.proceed()) try_aligned_dual(bounds, centred_dual(graph));

  const double m = interior_constraint_count(graph);
  if (m <= kMostConstraints) {
    const double interior_work = 12 * (m * m * (m / 3 + 60) + 16.0 * n * n * n);
    // Newton's method is far cheaper unless the optimum is degenerate, which only trying shows.
    if (m > kFewConstraints * n) {
      tighten_by_newton(bounds, interior_work / 2);
    } else if (bounds.proceed()) {
      bounds.offer_dual(centred_dual(graph));
    }
    tighten_by_interior_point(bounds);
  }
  tighten_by_newton(bounds, kUnlimited);
}

}  // namespace lemmacheck::sdp
