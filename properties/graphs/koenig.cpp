#include <lemmacheck.hpp>

using namespace lemmacheck;

// By Gallai α + τ = n in every graph, and by Kőnig τ = ν in a bipartite one.
CLAIM(koenig, "In a bipartite graph, α + ν = n")
    .source("The theorems of Kőnig and Gallai")
    .cases(2000)
    .for_all(gen::bipartite_graph({1, 24}), [](const Graph& g) {
      return independence_number(g) + matching_number(g) == g.order();
    });
