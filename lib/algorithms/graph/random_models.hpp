#pragma once

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {

// G(n, p): each pair is an edge independently with probability p.
Graph random_graph(int order, double probability, Random& random);

// Keeps each edge independently with probability p.
void thin_out(Graph& graph, double probability, Random& random);

struct PlantedClique {
  Graph graph;
  VertexSet clique;
};

// G(n, 1/2) with a clique on a uniformly random set of k vertices, 0 ≤ k ≤ n.
PlantedClique planted_clique(int order, int clique_size, Random& random);

}  // namespace lemmacheck
