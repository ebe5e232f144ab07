#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(graffiti_137, "Connected, n ≥ 3: λ₂ ≤ Σ 2/(d_u + d_v) over the edges")
    .source("Graffiti, conjecture 137")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph(kConjectureSizes),
             [](const Graph& g) { return adjacency_spectrum(g).nth(2) <= harmonic_index(g); });
