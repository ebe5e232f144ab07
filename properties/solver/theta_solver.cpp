#include <lemmacheck.hpp>

#include "../sdp/feasibility.hpp"

using namespace lemmacheck;

namespace {

Truth shows_its_bounds(const ThetaSummary& summary, const Graph& graph) {
  return is_primal_feasible(summary.primal, graph) && is_dual_feasible(summary.dual, graph) &&
         Interval::exactly(summary.value.lower()) <= sum(summary.primal) &&
         spectrum(summary.dual).largest() <= Interval::exactly(summary.value.upper());
}

// Dense clusters with few edges between them have degenerate optima, the solver's hardest case.
Graph clustered_graph(int n, int clusters, double inside, double between, std::uint64_t seed) {
  Random random(seed);
  Graph graph(n);
  for (int v = 0; v < n; ++v) {
    for (int u = 0; u < v; ++u)
      graph.set_edge(u, v, random.coin(u % clusters == v % clusters ? inside : between));
  }
  return graph;
}

Generator<Graph> solver_graphs() {
  return gen::graph({5, 50}).mixed_with(
      0.7, gen::build(clustered_graph, gen::integer(12, 56), gen::integer(1, 4),
                      gen::real(0.1, 0.9), gen::log_real(0.02, 0.7), gen::seed()));
}

}  // namespace

CLAIM(theta_converges,
      "The solver reaches any relative width down to 1e-7, with a feasible X and M to show for it")
    .source("The contract of solve_theta")
    .cases(120)
    .named({"G", "tolerance"})
    .for_all(solver_graphs(), gen::log_real(1e-7, 1e-3), [](const Graph& graph, double tolerance) {
      const ThetaSummary summary = solve_theta(graph, {.tolerance = tolerance});
      return shows_its_bounds(summary, graph) && summary.converged &&
             summary.value.width() <= tolerance * summary.value;
    });

CLAIM(theta_stopped_early,
      "Stopped at any moment, the solver still has a feasible X and M, and says if they are apart")
    .source("The contract of solve_theta")
    .cases(200)
    .must_reach("not converged")
    .named({"G", "iterations", "polls"})
    .for_all(solver_graphs(), gen::integer(0, 8), gen::integer(0, 80),
             [](const Graph& graph, int iterations, int polls) {
               const auto keep_going = [&](const Interval&) { return --polls >= 0; };
               const ThetaSummary summary =
                   solve_theta(graph, {.max_iterations = iterations, .keep_going = keep_going});
               classify("not converged", !summary.converged);
               const Interval allowed = 1e-6 * Interval(summary.value.upper());
               return shows_its_bounds(summary, graph) && summary.iterations <= iterations &&
                      polls >= -1 &&
                      (summary.converged ? summary.value.width() <= allowed
                                         : summary.value.width() >= allowed);
             });
