#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(cheeger, "λ/2 ≤ h ≤ √(2λ), for the conductance h and the normalised Laplacian's gap λ")
    .source("Cheeger's inequality for graphs")
    .for_all(gen::connected_graph({2, 8, 16}), [](const Graph& g) {
      Interval h = 1;
      for_each_subset(g.order(), [&](const VertexSet& side) {
        const auto vol = volume(g, side);
        if (0 < vol && vol <= g.edge_count()) h = min(h, Interval(cut_size(g, side)) / vol);
      });
      const Interval gap = spectrum(normalized_laplacian_matrix(g)).nth(g.order() - 1);
      return gap / 2 <= h && h <= sqrt(2 * gap);
    });
