#include <lemmacheck.hpp>

#include "concentration.hpp"
#include "overlap.hpp"

using namespace lemmacheck;

// Each step of the lecture on a real sample, with k just above 100√n; below n = 10,002 that leaves
// no outsider. A step fails with probability about 1e-10, so one failure refutes.
CLAIM(spectral_recovery_stated_regime,
      "For k > 100√n: ‖A − E A‖ ≤ √n + √ln(2n/δ) at δ = 1e-10, min ‖±x − 1_K‖² ≤ 0.002k, "
      "|I ∩ K| ≥ 0.992k, outsiders have at most 0.608k neighbours in I, and C = K")
    .source("Spectral methods for planted clique, sections 1 to 3")
    .remark(
        "At this size the norm and the eigenvector are Lanczos values with their residuals, not "
        "proved bounds")
    .cases(3)
    .search_cases(0)
    .named({"n", "seed"})
    .for_all(gen::custom([](Random& random) { return random.integer(20'000, 20'500); }),
             gen::seed(), [](int n, std::uint64_t seed) {
               const int k = static_cast<int>((100 * sqrt(Interval(n))).upper()) + 1;
               assume(k < n);
               Random random(seed);
               const auto [graph, clique] = planted_clique(n, k, random);
               const Eigenpair top = top_centred_eigenpair(graph);
               const VertexSet candidates = largest_entries(top.vector, k);
               const std::vector<int> counts = neighbour_counts(graph, candidates);
               int most = 0;
               for (const int v : outside(clique, n)) most = std::max(most, counts[v]);

               // The gap is above k/4, so the vector is off by at most 8·residual/k once
               // normalised.
               const Interval error =
                   Interval::between(0, 8 * top.residual / k) * sqrt(Interval(k));
               const Interval distance =
                   sqrt(squared_distance_to_indicator(Vector(top.vector), clique)) + error;
               return estimate_deviation_norm(graph, clique) <= deviation_bound(n, 1e-10) &&
                      square(distance) <= Interval(0.002) * k &&
                      missed_by(candidates, clique) <= Interval(0.008) * k &&
                      most <= Interval(0.608) * k && clean_up(graph, candidates, k) == clique;
             });
