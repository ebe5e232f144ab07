#include "parts.hpp"

using namespace lemmacheck;

CLAIM(newton_iterates,
      "At every step the estimate is ⟨J, X⟩/tr X, and the lifted X is 0 on the edges and just "
      "semidefinite")
    .source("The contract of ThetaNewton")
    .cases(300)
    .named({"G", "t", "steps"})
    .for_all(gen::graph({2, 12}), gen::real(2, 6), gen::integer(0, 4),
             [](const Graph& graph, double t, int steps) {
               const int n = graph.order();
               const Matrix identity = Matrix::identity(n);
               // M = tI leaves W = X.
               sdp::ThetaNewton newton(graph, (t * identity).midpoint(), t);
               const Truth starts =
                   is_within(1e-5, from_lower_triangle(newton.primal()), identity / n);
               for (int step = 0; step < steps; ++step) newton.step(1e-7, [] { return true; });
               const Matrix x = from_lower_triangle(newton.primal()),
                            lifted = from_lower_triangle(newton.lifted_primal()),
                            plain = from_lower_triangle(newton.lifted_primal(0));
               assume(trace(x) > 0.01);
               return starts && abs(newton.estimate() - sum(x) / trace(x)) <= 1e-9 &&
                      is_within(1e-12, plain, x - hadamard(x, adjacency_matrix(graph))) &&
                      is_within(1e-12, lifted - diagonal_matrix(diagonal(lifted - plain)), plain) &&
                      abs(spectrum(lifted).smallest()) <= 1e-12 &&
                      abs(trace(from_lower_triangle(newton.lifted_primal(0.5)) - plain) - 0.5) <=
                          1e-12;
             });

namespace {

sdp::ThetaNewton nearly_converged(const Graph& graph) {
  const auto [m, t] = sdp::guess_theta(graph);
  sdp::ThetaNewton newton(graph, m, t);
  for (int step = 0; step < 30 && newton.relative_residual() > 1e-6; ++step)
    newton.step(1e-7, [] { return true; });
  return newton;
}

}  // namespace

CLAIM(
    newton_finishes,
    "Beyond 30 tolerances an iterate proves nothing. Well within one, it gives up at most a fifth "
    "of it below θ, and the upper bound is 0.99 of it above that")
    .source("The contract of try_to_finish")
    .cases(60)
    .named({"G", "residual_in_tolerances"})
    .for_all(odd_cycles(9), gen::one_of({1e-3, 30.5}),
             [](const Graph& graph, double ratio) -> Truth {
               const sdp::ThetaNewton newton = nearly_converged(graph);
               const ThetaOptions options{.tolerance = newton.relative_residual() / ratio};
               sdp::ThetaBounds bounds(graph, options);
               sdp::try_to_finish(bounds, newton);
               if (ratio > 30) return bounds.lower() == 1 && bounds.upper() == graph.order();
               const Interval value = solve_theta(graph, {.tolerance = 1e-10}).value,
                              unit = options.tolerance;
               const Interval lower = bounds.lower();
               return abs((value - lower) / (value - 1) - unit / 5) <= unit / 20 &&
                      abs(bounds.upper() / lower - 1 - 0.99 * unit) <= unit / 1000;
             });

CLAIM(newton_keeps_a_close_primal,
      "An X within a quarter of the tolerance of the estimate is not proved again")
    .source("The contract of try_to_finish")
    .cases(40)
    .named({"G", "loss_in_tolerances"})
    .for_all(odd_cycles(9), gen::one_of({0.24, 0.26}), [](const Graph& graph, double loss) {
      const sdp::ThetaNewton newton = nearly_converged(graph);
      const ThetaOptions options{.tolerance = 1000 * newton.relative_residual()};
      sdp::ThetaBounds bounds(graph, options);
      // Lifting X by a share s of its trace costs s(θ − 1).
      bounds.offer_primal(
          newton.lifted_primal(loss * options.tolerance / (1 - 1 / newton.estimate())));
      const double before = bounds.lower();
      sdp::try_to_finish(bounds, newton);
      return (bounds.lower() == before) == (loss < 0.25);
    });

CLAIM(newton_counts_its_work,
      "A decomposition counts n²(6n + 2500), and a Krylov iteration n²(4r + 80) for a rank r ≤ n")
    .source("The contract of ThetaNewton")
    .cases(200)
    .must_reach("full rank")
    .for_all(gen::graph({5, 14}), [](const Graph& graph) {
      const double n = graph.order();
      const auto [m, t] = sdp::guess_theta(graph);
      sdp::ThetaNewton newton(graph, m, t);
      const double start = newton.work();
      assume(newton.relative_residual() > 0.01);
      int asked = 0;
      newton.step(1e-7, [&] { return ++asked == 1; });
      const double rank = ((newton.work() - start) / (n * n) - 80) / 4;
      classify("full rank", rank == n);
      return start == n * n * (6 * n + 2500) && rank == std::round(rank) && 0 <= rank && rank <= n;
    });

namespace {

// What a watcher last hears after that many steps, where the tolerance is too small to finish.
Interval reported_after(const Graph& graph, int steps) {
  Interval last;
  const auto listen = [&](const Interval& bounds) {
    last = bounds;
    return true;
  };
  solve_theta(graph, {.tolerance = 1e-16, .max_iterations = steps + 1, .keep_going = listen});
  return last;
}

}  // namespace

CLAIM(newton_rounds_every_fourth_step,
      "On G(64, 1/2), the fourth step is the first that can find a larger independent set")
    .source("The contract of tighten")
    .cases(30)
    .search_cases(0)
    .must_reach("larger")
    .for_all(gen::seed(), [](std::uint64_t seed) {
      Random random(seed);
      const Graph graph = random_graph(64, 0.5, random);
      const double first = reported_after(graph, 0).lower();
      classify("larger", reported_after(graph, 4).lower() > first);
      return reported_after(graph, 3).lower() == first;
    });

CLAIM(newton_proves_every_twelfth_step,
      "On G(90, 1/2), the twelfth step is the first whose M is proved")
    .source("The contract of tighten")
    .cases(2)
    .search_cases(0)
    .for_all(gen::seed(), [](std::uint64_t seed) {
      Random random(seed);
      const Graph graph = random_graph(90, 0.5, random);
      const Interval before = reported_after(graph, 11);
      // Where θ = α, an M is sought at every step.
      assume(theta(graph) > before.lower());
      return before.upper() == 90 && reported_after(graph, 12).upper() < 90;
    });
