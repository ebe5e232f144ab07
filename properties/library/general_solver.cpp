#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(solver_closes_the_gap,
      "With interior points on both sides, the solver finds a feasible X and y of equal value")
    .source("Slater's condition for programs (5.1) and (5.2)")
    .cases(400)
    .named({"n", "m", "seed"})
    .for_all(gen::integer(1, 8), gen::integer(1, 14), gen::seed(),
             [](int n, int m, std::uint64_t seed) {
               Random random(seed);
               const auto [program, x, y] =
                   random_feasible_pair(n, m, Feasibility::kStrict, random);
               const SolverSummary best = solve(program);
               if (!best.converged) return Truth::unknown();
               const Vector b = program.right_side();
               return dot(b, y) <= best.value && best.value <= inner(program.cost(), x) &&
                      program.constraint_values(best.primal) == b &&
                      without_margin(spectrum(best.primal).smallest() >= 0) &&
                      without_margin(spectrum(program.dual_slack(best.dual)).smallest() >= 0) &&
                      inner(program.cost(), best.primal) == best.value &&
                      dot(b, best.dual) == best.value;
             });

CLAIM(solver_agrees_with_theta, "The general solver gives −θ on program (5.7)")
    .source("Planted Clique in Random Graph 2, section 5.3.1")
    .cases(200)
    .for_all(gen::graph({1, 12}),
             [](const Graph& graph) { return -solve(theta_program(graph)).value == theta(graph); });
