#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(spectra_of_families,
      "Pₙ, Cₙ and K(n, k) have λ₁ = 2cos(π/(n + 1)), λ₂ = 2cos(2π/n) and λ₁ = √(nk)")
    .source("Spectral graph theory")
    .cases(200)
    .named({"n", "k"})
    .for_all(gen::integer(3, 70), gen::integer(1, 9), [](int n, int k) {
      const Interval pi = Interval::pi();
      return adjacency_spectrum(path_graph(n)).largest() == 2 * cos(pi / (n + 1)) &&
             adjacency_spectrum(cycle_graph(n)).nth(2) == 2 * cos(2 * pi / n) &&
             adjacency_spectrum(complete_multipartite_graph({n, k})).largest() ==
                 sqrt(Interval(n * k));
    });
