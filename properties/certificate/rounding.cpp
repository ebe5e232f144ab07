#include <lemmacheck.hpp>

#include "hypotheses.hpp"

using namespace lemmacheck;

namespace {

struct Solved {
  Matrix x;
  Interval error;  // bounds ‖X − 1_K 1_Kᵀ/k‖_F
};

// The certificate of G₀ stays feasible after deletions. If X has weight w off the line of 1_K, then
// k − ⟨J, X⟩ = ⟨kI − M, X⟩ ≥ gap·w, and X is within √(2w) of the optimum.
Solved solve_after(const Graph& graph, const VertexSet& clique,
                   const std::vector<Edge>& deletions) {
  const Interval gap = assume_certified(graph, clique);
  const ThetaSummary solution = solve_theta(complement(without_edges(graph, deletions)));
  if (!solution.converged) throw Unsettled("the solver did not converge");
  Matrix x = solution.primal;
  const Interval error = sqrt(2 * abs(clique.size() - sum(x)) / gap);
  // Any further off, and the solver's X is not one to round.
  if (!is_positive(1 - 4 * clique.size() * error))
    throw GaveUp("the gap is too small for the solver's tolerance");
  return {std::move(x), error};
}

}  // namespace

CLAIM(rounding_top_eigenvector,
      "If λ₁(M₂ + M₃) < k, the top eigenvector of the optimal X gives K, also after an adversary")
    .source("Planted Clique in Random Graph 2, section 5.3, repaired")
    .cases(300)
    .named({"G", "K", "deletions"})
    .for_all(gen::attacked_clique({3, 70}, {1.8, 4}),
             [](const Graph& graph, const VertexSet& clique, const std::vector<Edge>& deletions) {
               const int k = static_cast<int>(clique.size());
               return round_by_eigenvector(solve_after(graph, clique, deletions).x, k) == clique &&
                      sdp_recovery(graph, k) == clique;
             });

// The optimum 1_K 1_Kᵀ/k has rank one, so every vector orthogonal to 1_K is an eigenvector for λ₂.
CLAIM(rounding_second_eigenvector_as_printed,
      "If λ₁(M₂ + M₃) < k, any eigenvector for λ₂ of the optimal X gives K")
    .source("Planted Clique in Random Graph 2, section 5.3")
    .expect(Verdict::kRefuted)
    .named({"G", "K", "seed"})
    .for_all(gen::planted_clique({3, 40}, {1.8, 4}), gen::seed(),
             [](const Graph& graph, const VertexSet& clique, std::uint64_t seed) {
               assume_certified(graph, clique);
               Random random(seed);
               const Vector any =
                   Vector::from_entries(graph.order(), [&](int) { return random.integer(-3, 3); });
               const Vector indicator = Vector::indicator(graph.order(), clique);
               const Vector second = clique.size() * any - dot(any, indicator) * indicator;
               note("eigenvector", second);
               // Some outsider is strictly larger than some member, so no way of breaking ties
               // gives K.
               Interval least_inside = norm(second), greatest_outside = 0;
               for (const int v : clique) least_inside = min(least_inside, abs(second[v]));
               for (const int v : outside(clique, graph.order()))
                 greatest_outside = max(greatest_outside, abs(second[v]));
               return greatest_outside <= least_inside;
             });

// At the optimum K's vectors coincide and the others are zero.
CLAIM(rounding_hyperplane,
      "If λ₁(M₂ + M₃) < k, one open side of a random hyperplane holds exactly K's vectors, and the "
      "other none")
    .source("Planted Clique in Random Graph 2, section 5.3")
    .cases(300)
    .named({"G", "K", "deletions", "seed"})
    .for_all(gen::attacked_clique({3, 70}, {1.8, 4}), gen::seed(),
             [](const Graph& graph, const VertexSet& clique, const std::vector<Edge>& deletions,
                std::uint64_t seed) {
               const auto [x, error] = solve_after(graph, clique, deletions);
               Random random(seed);
               const auto sides =
                   round_by_hyperplane(x, static_cast<int>(clique.size()),
                                       gaussian_vector(graph.order(), random), error.upper());
               assume(sides.has_value());
               return (sides->positive == clique && sides->negative.empty()) ||
                      (sides->negative == clique && sides->positive.empty());
             });
