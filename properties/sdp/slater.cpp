#include <lemmacheck.hpp>

using namespace lemmacheck;

// The solver's X and y are checked here afresh. The pair that the program is built around is
// strictly feasible, and lies on either side.
CLAIM(slater, "If both programs have interior points, a feasible X and y have equal values")
    .source("Slater's condition for programs (5.1) and (5.2)")
    .cases(400)
    .named({"n", "m", "seed"})
    .for_all(gen::integer(1, 8), gen::integer(1, 14), gen::seed(),
             [](int n, int m, std::uint64_t seed) {
               Random random(seed);
               const auto [program, x, y] =
                   random_feasible_pair(n, m, Feasibility::kStrict, random);
               const SolverSummary best = solve(program);
               if (!best.converged) throw Unsettled("the solver did not converge");
               const Vector b = program.right_side();
               return dot(b, y) <= best.value && best.value <= inner(program.cost(), x) &&
                      program.constraint_values(best.primal) == b &&
                      without_margin(spectrum(best.primal).smallest() >= 0) &&
                      without_margin(spectrum(program.dual_slack(best.dual)).smallest() >= 0) &&
                      inner(program.cost(), best.primal) == best.value &&
                      dot(b, best.dual) == best.value;
             });
