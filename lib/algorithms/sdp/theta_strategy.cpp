#include "algorithms/sdp/theta_strategy.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/sdp/theta_combinatorial.hpp"
#include "algorithms/sdp/theta_interior.hpp"
#include "algorithms/sdp/theta_newton.hpp"
#include "algorithms/sdp/theta_plan.hpp"

namespace lemmacheck::sdp {
namespace {

constexpr int kStepsBetweenProofs = 12;
constexpr int kStepsBetweenRoundings = 4;

void tighten_combinatorially(ThetaBounds& bounds, const Eigen::VectorXd& priority) {
  const std::size_t known = bounds.independent_set().size();
  search_independent_set(bounds, priority);
  if (bounds.independent_set().size() > known) try_clique_cover(bounds);
}

void offer_best_bounds(ThetaBounds& bounds, const ThetaNewton& newton) {
  if (!bounds.converged()) bounds.offer_dual(newton.dual());
  if (!bounds.converged()) bounds.offer_primal(newton.lifted_primal());
}

void tighten_by_newton(ThetaBounds& bounds, double budget) {
  if (!bounds.proceed()) return;
  ThetaNewton newton = [&] {
    const ThetaGuess guess = guess_theta(bounds.graph());
    return ThetaNewton(bounds.graph(), guess.dual, std::max(guess.value, bounds.lower()));
  }();
  for (Stagnation stagnation; !stagnation.has_set_in();) {
    if (newton.work() > budget || !bounds.next_iteration()) break;
    newton.step(bounds.tolerance() * 0.1, [&] { return bounds.proceed(); });
    if (!std::isfinite(newton.relative_residual())) return;
    stagnation.add_step(newton.relative_residual());
    if (stagnation.steps() % kStepsBetweenRoundings == 0)
      tighten_combinatorially(bounds, newton.primal().diagonal());
    try_to_finish(bounds, newton);
    if (stagnation.steps() % kStepsBetweenProofs == 0) offer_best_bounds(bounds, newton);
  }
  offer_best_bounds(bounds, newton);
}

}  // namespace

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

void tighten(ThetaBounds& bounds) {
  if (!bounds.proceed()) return;
  const Graph& graph = bounds.graph();
  const int n = graph.order();
  tighten_combinatorially(bounds, Eigen::VectorXd::NullaryExpr(n, [&](Eigen::Index v) {
                            return -graph.degree(static_cast<int>(v));
                          }));
  if (bounds.proceed()) try_aligned_dual(bounds, guess_theta(graph).dual);

  const ThetaPlan plan = plan_theta(n, interior_constraint_count(graph));
  if (plan.uses_interior_point) {
    if (plan.newton_budget > 0) {
      tighten_by_newton(bounds, plan.newton_budget);
    } else if (bounds.proceed()) {
      bounds.offer_dual(guess_theta(graph).dual);
    }
    tighten_by_interior_point(bounds);
  }
  tighten_by_newton(bounds, HUGE_VAL);
}

}  // namespace lemmacheck::sdp
