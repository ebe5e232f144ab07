#include <lemmacheck.hpp>

using namespace lemmacheck;

// Take one colour class away.
CLAIM(chromatic_recurrence, "χ(G) = 1 + min χ(G − S) over the independent sets S")
    .source("Lawler's recurrence")
    .cases(400)
    .for_all(gen::graph({1, 9}), [](const Graph& g) {
      const Graph opposite = complement(g);
      int rest = g.order();
      for_each_subset(g.order(), [&](const VertexSet& set) {
        if (is_clique(opposite, set))
          rest = std::min(rest, chromatic_number(induced_subgraph(g, outside(set, g.order()))));
      });
      return chromatic_number(g) == 1 + rest;
    });
