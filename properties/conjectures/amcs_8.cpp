#include <lemmacheck.hpp>

#include "indices.hpp"

using namespace lemmacheck;

// Paths attain it.
CLAIM(amcs_8,
      "Connected, n ≥ 3: algebraic connectivity × proximity ≥ c(1 − cos(π/n)), with c = n²/(2(n − "
      "1)) for even n and (n + 1)/2 for odd")
    .source("Conjecture 8 of the benchmark for adaptive Monte Carlo search")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph(kConjectureSizes), [](const Graph& g) {
      const Interval n = g.order();
      const Interval c = g.order() % 2 == 0 ? n * n / (2 * (n - 1)) : (n + 1) / 2;
      return laplacian_spectrum(g).nth(g.order() - 1) * proximity(g) >=
             c * (1 - cos(Interval::pi() / n));
    });
