#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(graffiti_301, "Trees, n ≥ 3: λ₁ − (the least positive λ) ≤ Σ 2/(d_u + d_v) over the edges")
    .source("Graffiti, conjecture 301")
    .expect(Verdict::kRefuted)
    .for_all(gen::tree(kConjectureSizes), [](const Graph& g) {
      const Spectrum lambda = adjacency_spectrum(g);
      return lambda.largest() - lambda.nth(inertia(adjacency_matrix(g)).positive) <=
             harmonic_index(g);
    });
