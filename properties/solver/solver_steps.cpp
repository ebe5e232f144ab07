#include <lemmacheck.hpp>

using namespace lemmacheck;

// Proved bounds keep a damaged method from giving a wrong answer, so the damage shows only in its
// number of steps. Each δ is about twice the rate that is observed.
namespace {

struct Budget {
  const char* id;
  const char* statement;
  int steps;
  double delta;
  int (*solve)(Random&);
};

int steps_on(const Graph& graph) { return solve_theta(graph).iterations; }

constexpr auto kBudgets = std::to_array<Budget>({
    {"steps_on_sparse_graphs", "Theta of G(40, 0.15) takes at most 11 steps", 11, 0.4,
     [](Random& random) { return steps_on(random_graph(40, 0.15, random)); }},
    {"steps_on_dense_graphs", "Theta of G(36, 0.8) takes at most 11 steps", 11, 0.4,
     [](Random& random) { return steps_on(random_graph(36, 0.8, random)); }},
    {"steps_of_newton", "Theta of G(70, 0.5) takes at most 12 steps", 12, 0.45,
     [](Random& random) { return steps_on(random_graph(70, 0.5, random)); }},
    {"steps_near_the_threshold", "With 11 of 60 vertices planted, h takes at most 4 steps", 4, 0.45,
     [](Random& random) { return steps_on(complement(planted_clique(60, 11, random).graph)); }},
    {"steps_with_a_certificate", "With 14 of 60 vertices planted, h takes no step", 0, 0.15,
     [](Random& random) { return steps_on(complement(planted_clique(60, 14, random).graph)); }},
    {"steps_after_reductions", "Theta of G(40, 0.04) takes no step", 0, 0.15,
     [](Random& random) { return steps_on(random_graph(40, 0.04, random)); }},
    {"steps_with_a_clique_cover", "Theta of G(12, 0.5) takes no step", 0, 0.55,
     [](Random& random) { return steps_on(random_graph(12, 0.5, random)); }},
    {"steps_of_the_general_solver",
     "A random 8×8 program with 10 constraints takes at most 13 steps", 13, 0.4,
     [](Random& random) {
       return solve(random_feasible_pair(8, 10, Feasibility::kStrict, random).program).iterations;
     }},
});

}  // namespace

CLAIMS {
  for (const Budget& budget : kBudgets) {
    add(Claim(budget.id, std::string(budget.statement) + ", except with probability " +
                             to_string(Interval::exactly(budget.delta)))
            .source("The speed of the solvers")
            .cases(budget.steps == 0 ? 400 : 32)
            .for_all([budget] {
              return except_with_probability(budget.delta, [&](Random& random) {
                return budget.solve(random) <= budget.steps;
              });
            }));
  }
};
