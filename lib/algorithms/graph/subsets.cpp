#include "algorithms/graph/subsets.hpp"

#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck {

void for_each_subset(int order, const std::function<void(const VertexSet&)>& visit) {
  if (order > 20) throw GaveUp("subsets are listed for at most 20 vertices");
  VertexSet subset;
  for (unsigned mask = 0; mask < 1U << order; ++mask) {
    subset.clear();
    for (unsigned rest = mask; rest != 0; rest &= rest - 1)
      subset.push_back(std::countr_zero(rest));
    add_cost(40);
    visit(subset);
  }
}

int cut_size(const Graph& graph, const VertexSet& side) {
  add_cost(std::ssize(side) * std::ssize(side));
  int inner_ends = 0;
  for (const int u : side) {
    for (const int v : side) inner_ends += graph.has_edge(u, v) ? 1 : 0;
  }
  return volume(graph, side) - inner_ends;
}

int volume(const Graph& graph, const VertexSet& vertices) {
  int total = 0;
  for (const int v : vertices) total += graph.degree(v);
  return total;
}

}  // namespace lemmacheck
