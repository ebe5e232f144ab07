#include "algorithms/graph/matching.hpp"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/max_cardinality_matching.hpp>

#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {

int matching_number(const Graph& graph) {
  using BoostGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS>;
  const std::vector<Edge> edges = graph.edges();
  add_cost(2000 + 150 * std::ssize(edges) + 200 * std::int64_t{graph.order()});
  if (edges.empty()) return 0;
  const BoostGraph copy(edges.begin(), edges.end(), graph.order());
  std::vector<BoostGraph::vertex_descriptor> mates(graph.order());
  boost::edmonds_maximum_cardinality_matching(copy, mates.data());
  return static_cast<int>(boost::matching_size(copy, mates.data()));
}

}  // namespace lemmacheck
