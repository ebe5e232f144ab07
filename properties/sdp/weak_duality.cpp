#include <lemmacheck.hpp>

using namespace lemmacheck;

// So a feasible pair with equal values proves both optimal.
CLAIM(weak_duality, "For feasible X and y, with Z = C − Σ yᵢAᵢ: ⟨C, X⟩ − b·y = ⟨Z, X⟩ ≥ 0")
    .source("Planted Clique in Random Graph 2, section 5.2")
    .cases(3000)
    .must_reach("equal values")
    .named({"n", "m", "seed"})
    .for_all(gen::integer(1, 6), gen::integer(1, 8), gen::seed(),
             [](int n, int m, std::uint64_t seed) {
               Random random(seed);
               const auto [program, x, y] = random_feasible_pair(n, m, Feasibility::kAny, random);
               const Matrix z = program.dual_slack(y);
               const Truth are_feasible = program.constraint_values(x) == program.right_side() &&
                                          is_exactly_semidefinite(x) && is_exactly_semidefinite(z);
               const Interval primal = inner(program.cost(), x),
                              dual = dot(program.right_side(), y);
               classify("equal values", primal == dual);
               return are_feasible && primal - dual == inner(z, x) && dual <= primal;
             });
