#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(graffiti_29,
      "Connected, n ≥ 3: Σ 1/√(d_u d_v) over the edges is at most the number of negative distance "
      "eigenvalues")
    .source("Graffiti, conjecture 29")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph(kConjectureSizes), [](const Graph& g) {
      return sum_over_edges(g, [](const Interval& a, const Interval& b) {
               return 1 / sqrt(a * b);
             }) <= inertia(distance_matrix(g)).negative;
    });
