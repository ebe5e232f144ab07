#include <lemmacheck.hpp>

#include "feasibility.hpp"

using namespace lemmacheck;

CLAIM(planted_primal_feasible,
      "X = 1_K 1_Kᵀ/k is feasible for the theta program of the complement, with value k")
    .source("Planted Clique in Random Graph 2, section 5.4")
    .cases(1500)
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 30}), [](const Graph& graph, const VertexSet& clique) {
      const Matrix x = outer(Vector::indicator(graph.order(), clique)) / clique.size();
      const SemidefiniteProgram program = theta_program(complement(graph));
      return is_primal_feasible(x, complement(graph)) &&
             program.constraint_values(x) == program.right_side() &&
             -inner(program.cost(), x) == clique.size();
    });
