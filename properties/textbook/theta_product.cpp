#include <lemmacheck.hpp>

using namespace lemmacheck;

// Vertex-transitive graphs attain the bound.
CLAIM(theta_product, "θ(G)·θ(complement of G) ≥ n")
    .source("Lovász")
    .cases(1000)
    .for_all(gen::graph(),
             [](const Graph& g) { return theta(g) * theta(complement(g)) >= g.order(); });
