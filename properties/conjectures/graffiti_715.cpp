#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(graffiti_715,
      "Trees, n ≥ 3: (the greatest non-positive λ) − λₙ ≤ the mean of the degrees that are at "
      "least average")
    .source("Graffiti, conjecture 715")
    .expect(Verdict::kRefuted)
    .for_all(gen::tree(kConjectureSizes), [](const Graph& g) {
      const Spectrum lambda = adjacency_spectrum(g);
      VertexSet large = outside({}, g.order());
      std::erase_if(
          large, [&, ends = 2 * g.edge_count()](int v) { return g.degree(v) * g.order() < ends; });
      return lambda.nth(inertia(adjacency_matrix(g)).positive + 1) - lambda.smallest() <=
             Interval(volume(g, large)) / large.size();
    });
