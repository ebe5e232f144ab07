#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(hoffman_ratio_bound, "A d-regular graph with d ≥ 1 has α ≤ −nλₙ/(d − λₙ)")
    .source("Hoffman's ratio bound")
    .for_all(gen::regular_graph(), [](const Graph& g) {
      assume(g.edge_count() > 0);
      const Interval least = adjacency_spectrum(g).smallest();
      return independence_number(g) <= g.order() * -least / (max_degree(g) - least);
    });
