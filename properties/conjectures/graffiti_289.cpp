#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(graffiti_289,
      "Connected, n ≥ 3, girth ≥ 5: λ₂ ≤ the mean over vertices of their neighbours' mean degree")
    .source("Graffiti, conjecture 289")
    .expect(Verdict::kRefuted)
    .for_all(gen::graph_in({.connected = true, .min_girth = 5}, kConjectureSizes),
             [](const Graph& g) {
               const Interval total = sum_over_edges(
                   g, [](const Interval& a, const Interval& b) { return a / b + b / a; });
               return adjacency_spectrum(g).nth(2) <= total / g.order();
             });
