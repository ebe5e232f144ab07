#pragma once

#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/interval.hpp"

namespace lemmacheck {

std::vector<int> degrees(const Graph& graph);
// For each vertex, the sum of its neighbours' degrees.
std::vector<int> neighbour_degree_sums(const Graph& graph);
int min_degree(const Graph& graph);
int max_degree(const Graph& graph);
Interval average_degree(const Graph& graph);
bool is_regular(const Graph& graph);

}  // namespace lemmacheck
