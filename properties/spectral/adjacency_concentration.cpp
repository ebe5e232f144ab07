#include <lemmacheck.hpp>

#include "concentration.hpp"

using namespace lemmacheck;

CLAIM(adjacency_concentration, "With probability ≥ 1 − δ, ‖A − E A‖ ≤ √n + √ln(2n/δ), for every k")
    .source("Spectral methods for planted clique, Lemma 1, with constants")
    .cases(6000)
    .points(12)
    .named({"n", "k", "delta"})
    .for_all(gen::integer(2, 48), gen::integer(1, 24), gen::log_real(0.01, 0.9),
             [](int n, int k, double delta) {
               assume(k < n);
               return except_with_probability(delta, [=](Random& random) {
                 const auto [graph, clique] = planted_clique(n, k, random);
                 return norm(adjacency_matrix(graph) - expected_adjacency(n, clique)) <=
                        deviation_bound(n, delta);
               });
             });
