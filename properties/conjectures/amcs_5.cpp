#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

CLAIM(amcs_5, "Trees, n ≥ 3: Σ 1/(d_u d_v) over the edges is at most (n + 1)/4")
    .source("Conjecture 5 of the benchmark for adaptive Monte Carlo search")
    .expect(Verdict::kRefuted)
    .for_all(gen::tree(kConjectureSizes), [](const Graph& g) {
      return sum_over_edges(g, [](const Interval& a, const Interval& b) { return 1 / (a * b); }) <=
             Interval(g.order() + 1) / 4;
    });
