#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(
    aouchiche_hansen,
    "Connected, diameter D ≥ 2: proximity + ∂_k > 0, for the distance eigenvalue number k = ⌊2D/3⌋")
    .source("A conjecture of Aouchiche and Hansen")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph(kConjectureSizes), [](const Graph& g) {
      const int longest = diameter(g);
      assume(longest >= 2);
      return proximity(g) + distance_spectrum(g).nth(2 * longest / 3) > 0;
    });
