#include <lemmacheck.hpp>

using namespace lemmacheck;

// A bipartite graph is perfect, and has α = n − ν.
CLAIM(theta_of_bipartite_graphs, "A bipartite graph has θ = n − ν")
    .source("Lovász")
    .cases(400)
    .for_all(gen::bipartite_graph({1, 30}),
             [](const Graph& g) { return theta(g) == g.order() - matching_number(g); });
