#include "algorithms/graph/matching.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

namespace lemmacheck {

int matching_number(const Graph& graph) {
  using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  const std::vector<Edge> edges = graph.edges();
  if (edges.empty()) return 0;
  const BoostGraph copy(edges.begin(), edges.end(), graph.order());
  std::vector<BoostGraph::vertex_descriptor> mates(graph.order());
  boost::edmonds_maximum_cardinality_matching(copy, mates.data());
  return static_cast<int>(boost::matching_size(copy, mates.data()));
}

}  // namespace lemmacheck
