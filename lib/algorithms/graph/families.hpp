#pragma once

#include <vector>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

Graph complete_graph(int order);
Graph path_graph(int order);
// u and v are adjacent if u − v is ± one of the steps, modulo n.
Graph circulant_graph(int order, const std::vector<int>& steps);
Graph cycle_graph(int order);
Graph complete_multipartite_graph(const std::vector<int>& part_sizes);
// For a prime p ≡ 1 (mod 4): u and v are adjacent if u − v is a square modulo p.
Graph paley_graph(int prime);
// The k-subsets of n ≤ 20 points, adjacent if disjoint.
Graph kneser_graph(int points, int k);

}  // namespace lemmacheck
