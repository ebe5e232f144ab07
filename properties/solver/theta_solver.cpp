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

// These never get to Newton's method, whose single precision need not repeat to the bit.
Generator<Graph> small_random_graphs() {
  return gen::build(clustered_graph, gen::integer(5, 17), gen::integer(1, 3), gen::real(0.2, 0.8),
                    gen::real(0.2, 0.8), gen::seed());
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

CLAIM(theta_is_repeatable,
      "Up to 17 vertices, being watched changes nothing, a limit of s steps takes the first s, and "
      "a refusal at once takes none")
    .source("The contract of solve_theta")
    .cases(400)
    .must_reach("cut short")
    .named({"G", "s"})
    .for_all(small_random_graphs(), gen::integer(0, 8), [](const Graph& graph, int limit) {
      const auto always = [](bool answer) { return [=](const Interval&) { return answer; }; };
      const ThetaSummary full = solve_theta(graph),
                         watched = solve_theta(graph, {.keep_going = always(true)});
      classify("cut short", limit < full.iterations);
      return watched.value.lower() == full.value.lower() &&
             watched.value.upper() == full.value.upper() &&
             solve_theta(graph, {.max_iterations = limit}).iterations ==
                 std::min(limit, full.iterations) &&
             solve_theta(graph, {.keep_going = always(false)}).iterations == 0;
    });

CLAIM(theta_primal_radius,
      "Dividing by the trace gives each entry of X a radius of n·ulp of itself")
    .source("The contract of solve_theta")
    .cases(300)
    .for_all(gen::graph({1, 9}), [](const Graph& graph) -> Truth {
      const Matrix x = solve_theta(graph).primal;
      const int n = graph.order();
      if (x.is_exact()) return false;
      return for_each_index(n * n, [&](int place) {
        const double entry = x.midpoint().data()[place], radius = x.radius().data()[place];
        return abs(radius - n * 0x1p-52 * abs(Interval(entry))) <= 1e-9 * Interval(radius);
      });
    });
