#include "parts.hpp"

using namespace lemmacheck;

CLAIM(theta_guess,
      "With p = (|E| + ½)/(C(n, 2) + 1), the first guess is M = J − A/p and θ = 1 + √(n(1 − p)/p)")
    .source("The contract of guess_theta")
    .cases(500)
    .for_all(gen::graph({1, 12}), [](const Graph& graph) {
      const int n = graph.order(), pairs = n * (n - 1) / 2;
      const Interval p = (graph.edge_count() + Interval(0.5)) / (pairs + 1);
      const auto [m, value] = sdp::guess_theta(graph);
      return is_within(1e-11, Matrix(m), Matrix::ones(n) - adjacency_matrix(graph) / p) &&
             abs(1 + sqrt(n * (1 - p) / p) - value) <= 1e-12;
    });

CLAIM(theta_plan,
      "For 4.5n < m ≤ 12,000 constraints, Newton's method goes first with the work of six "
      "interior-point steps, and beyond that alone")
    .source("The contract of plan_theta")
    .cases(1000)
    .named({"n", "m"})
    .for_all(gen::integer(2, 4000).mixed_with(0.7, gen::integer(2, 6)),
             gen::integer(1, 12'001)
                 .mixed_with(0.2, gen::integer(12'000, 12'001))
                 .mixed_with(0.5, gen::integer(1, 30)),
             [](int n, int m) {
               const auto [budget, uses_interior_point] = sdp::plan_theta(n, m);
               const Interval step =
                   pow(Interval(m), 3) / 3 + 60 * square(m) + 16 * pow(Interval(n), 3);
               const Interval expected = 2 * m > 9 * n && m <= 12'000 ? 6 * step : 0;
               return uses_interior_point == (m <= 12'000) &&
                      abs(budget - expected) <= 1e-12 * expected;
             });

CLAIM(stagnation, "A residual that halves for the last time at step g is given up at step 3g + 60")
    .source("The contract of Stagnation")
    .cases(200)
    .named({"g", "factor"})
    .for_all(gen::integer(0, 40), gen::real(0.1, 0.49), [](int gains, double factor) {
      sdp::Stagnation stagnation;
      double residual = gains == 0 ? HUGE_VAL : 1;
      while (!stagnation.has_set_in() && stagnation.steps() < 1000) {
        const bool is_falling = stagnation.steps() < gains;
        if (is_falling) residual *= factor;
        stagnation.add_step(is_falling ? residual : residual / 2);
      }
      return stagnation.steps() == 3 * gains + 60;
    });

CLAIM(room_for_the_last_proof,
      "The parts leave 8(n + 2)² ulps of the tolerance, or half of it, and proving an optimal M "
      "again loses less")
    .source("The contract of tolerance_of_parts")
    .cases(300)
    .named({"G", "tolerance"})
    .for_all(gen::graph({1, 14}), gen::log_real(1e-15, 1e-10),
             [](const Graph& graph, double tolerance) {
               const Interval room = 8 * square(Interval(graph.order() + 2)) * kUlp;
               const ThetaOptions options;
               const sdp::ThetaPair pair = sdp::solve_by_reduction(graph, options).pair;
               sdp::ThetaBounds again(graph, options);
               again.offer_dual(pair.dual);
               return sdp::tolerance_of_parts(graph.order(), tolerance) ==
                          max(tolerance - room, Interval(tolerance) / 2) &&
                      again.upper() <= pair.upper * (1 + room);
             });
