#pragma once

#include <string>
#include <vector>

#include "harness/domain/graphs/graph_class.hpp"

// The graphs that a graph theorist would try first.
namespace lemmacheck {

struct NamedGraph {
  std::string name;
  Graph graph;
};

// Famous graphs with more than 8 vertices, their complements and their line graphs, by order.
const std::vector<NamedGraph>& famous_graphs();

// A star, a path, a barbell or the like, of that order. It tries for a member of the class.
Graph corner_graph(int order, const GraphClass& members, Random& random);

}  // namespace lemmacheck
