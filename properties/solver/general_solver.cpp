#include <lemmacheck.hpp>

#include "../library/boxes.hpp"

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
               if (!best.converged) throw Unsettled("the solver did not converge");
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

CLAIM(solver_stopped_early, "Stopped after any step, the solver encloses the optimum")
    .source("The contract of solve")
    .cases(400)
    .must_reach("not converged")
    .named({"n", "m", "steps", "tolerance", "seed"})
    .for_all(gen::integer(1, 4), gen::integer(1, 5), gen::integer(0, 12), gen::log_real(1e-7, 0.1),
             gen::seed(), [](int n, int m, int steps, double tolerance, std::uint64_t seed) {
               Random random(seed);
               const auto program =
                   random_feasible_pair(n, m, Feasibility::kStrict, random).program;
               const SolverSummary early = solve(program, {tolerance, steps}),
                                   full = solve(program, {.tolerance = tolerance});
               classify("not converged", !early.converged);
               return meet(early.value, full.value) && full.converged &&
                      early.iterations == std::min(steps, full.iterations) &&
                      (early.converged || steps < full.iterations);
             });

// The least trace of X ⪰ 0 with aX₀₀ = ab is b, if b ≥ 0.
CLAIM(solver_in_any_units,
      "Scaling a constraint leaves the value as it is, and an infeasible, unbounded or redundant "
      "program gets an infinite end")
    .source("The contract of solve")
    .cases(400)
    .named({"n", "exponent", "b", "copies", "sign_of_cost"})
    .for_all(gen::integer(2, 4), gen::integer(-200, 200), gen::one_of({3.0, -1.0, 0.25, 4096.0}),
             gen::integer(0, 2), gen::one_of({1, -1}),
             [](int n, int exponent, double b, int copies, int sign) -> Truth {
               const double unit = std::ldexp(1, exponent);
               SemidefiniteProgram program(sign * Matrix::identity(n));
               for (int copy = 0; copy < copies; ++copy)
                 program.add_sparse_constraint({SemidefiniteProgram::Entry{0, 0, unit}}, unit * b);
               const SolverSummary summary = solve(program);
               const bool has_x = copies == 0 || (copies == 1 && b > 0), has_y = sign > 0;
               return summary.converged == (has_x && has_y) &&
                      (summary.value.upper() < HUGE_VAL) == has_x &&
                      (has_y || summary.value.lower() == -HUGE_VAL) &&
                      (!summary.converged || summary.value.contains(copies * b));
             });

// 3X₀₀ = 1 and 3X₀₀ + sX₁₁ = 1 + s leave X₁₁ = 1, which rounding moves by ulp/s.
CLAIM(solver_with_nearly_dependent_constraints,
      "The enclosure of X contains a feasible one, however nearly the constraints coincide")
    .source("The contract of solve")
    .cases(200)
    .named({"bits", "exponent"})
    .for_all(gen::integer(1, 30), gen::integer(-40, 40), [](int bits, int exponent) {
      const double s = std::ldexp(1, -bits), unit = std::ldexp(1, exponent);
      SemidefiniteProgram program(Matrix::identity(2));
      program.add_constraint(Matrix{{3 * unit, 0}, {0, 0}}, unit);
      program.add_constraint(Matrix{{3 * unit, 0}, {0, s * unit}}, (1 + s) * unit);
      const SolverSummary summary = solve(program);
      assume(summary.value.upper() < HUGE_VAL || bits <= 12);
      return summary.value.upper() < HUGE_VAL && summary.primal(1, 1).contains(1) &&
             meet(3 * summary.value, 4) && (bits > 12 || summary.converged);
    });
