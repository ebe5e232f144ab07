#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// Whether z = ±1_S/√α for an independent set S of α vertices.
Truth is_uniform_on_a_maximum_set(const Vector& z, const Graph& graph, int alpha) {
  VertexSet support;
  for (int v = 0; v < z.size(); ++v) {
    if (certainly(z[v] != 0)) support.push_back(v);
  }
  const Vector uniform = Vector::indicator(z.size(), support) / sqrt(Interval(alpha));
  return std::ssize(support) == alpha && is_clique(complement(graph), support) &&
         (z == uniform || z == -uniform);
}

// z with an end of each edge set to zero.
Vector made_feasible(const Vector& z, const Graph& graph) {
  Eigen::VectorXd entries = z.midpoint();
  for (const auto& [u, v] : graph.edges()) {
    if (entries[u] != 0) entries[v] = 0;
  }
  return Vector(entries);
}

}  // namespace

CLAIM(quadratic_programs_exact,
      "Programs (5.3) and (5.4) both have value α, and the optimisers of (5.4) are the ±1_S/√α for "
      "maximum independent sets S")
    .source("Planted Clique in Random Graph 2, Lemma 5.5")
    .cases(1000)
    .named({"G", "z"})
    .for_all(gen::same_size(gen::graph({1, 8}), gen::vector()), [](const Graph& graph,
                                                                   const Vector& any) {
      const int alpha = independence_number(graph);
      int maximum_sets = 0;
      for_each_subset(graph.order(), [&, opposite = complement(graph)](const VertexSet& set) {
        maximum_sets += std::ssize(set) == alpha && is_clique(opposite, set) ? 1 : 0;
      });
      const auto [value, optimisers] = solve_sphere_program(graph);
      Truth all = integer_program_value(graph) == alpha && value == alpha &&
                  std::ssize(optimisers) == maximum_sets;
      for (const Vector& z : optimisers) all = all && is_uniform_on_a_maximum_set(z, graph, alpha);
      const Vector z = made_feasible(any, graph);
      return all && square(sum(z)) <= alpha * squared_norm(z);
    });
