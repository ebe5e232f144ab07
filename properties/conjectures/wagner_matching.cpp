#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

// Stars attain it.
CLAIM(wagner_matching, "Connected, n ≥ 3: λ₁ + ν ≥ √(n − 1) + 1, where ν is the matching number")
    .source("A conjecture refuted by Wagner")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph(kConjectureSizes), [](const Graph& g) {
      return adjacency_spectrum(g).largest() + matching_number(g) >=
             sqrt(Interval(g.order() - 1)) + 1;
    });
