#include <lemmacheck.hpp>

using namespace lemmacheck;

// The traces of A², L and Q all count each edge from both of its ends.
CLAIM(spectral_moments, "Σ λᵢ(A)² = Σ λᵢ(L) = Σ λᵢ(Q) = 2m")
    .source("Spectral graph theory")
    .cases(1000)
    .for_all(gen::graph({1, 40}), [](const Graph& g) {
      const Interval ends = 2 * g.edge_count();
      return squared_norm(adjacency_spectrum(g)) == ends && sum(laplacian_spectrum(g)) == ends &&
             sum(signless_laplacian_spectrum(g)) == ends;
    });

// Regular graphs attain all three bounds.
CLAIM(spectral_radius_and_degrees, "δ ≤ the average degree ≤ λ₁ ≤ Δ")
    .source("Spectral graph theory")
    .cases(1000)
    .for_all(gen::graph({1, 40}), [](const Graph& g) {
      const Interval radius = adjacency_spectrum(g).largest();
      return min_degree(g) <= average_degree(g) && average_degree(g) <= radius &&
             radius <= max_degree(g);
    });
