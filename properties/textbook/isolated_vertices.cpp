#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(isolated_vertices, "With probability ≥ 1 − n(1 − p)ⁿ⁻¹, G(n, p) has no isolated vertex")
    .source("The union bound")
    .named({"n", "p"})
    .for_all(gen::integer(2, 30), gen::real(0.05, 0.5), [](int n, double p) {
      const Interval delta = n * pow(1 - Interval(p), n - 1);
      return except_with_probability(
          delta, [=](Random& random) { return min_degree(random_graph(n, p, random)) > 0; });
    });
