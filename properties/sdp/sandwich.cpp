#include <lemmacheck.hpp>

using namespace lemmacheck;

// All three are equal on a perfect graph.
CLAIM(sandwich, "ω(G) ≤ θ(complement of G) ≤ χ(G)")
    .source("Lovász's sandwich theorem")
    .cases(400)
    .for_all(gen::graph({1, 9}), [](const Graph& g) {
      const Interval middle = theta(complement(g));
      return clique_number(g) <= middle && middle <= chromatic_number(g);
    });
