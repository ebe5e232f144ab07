#include "algorithms/graph/twins.hpp"

#include <algorithm>

#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {
namespace {

bool are_twins(const Graph& graph, int u, int v) {
  add_cost(5);
  // Their rows differ only at u and v themselves, and there only if they are adjacent.
  const auto first = graph.row(u);
  const auto second = graph.row(v);
  for (int w = 0; w < graph.words_per_row(); ++w) {
    Graph::Word differences = first[w] ^ second[w];
    for (const int own : {u, v}) {
      if (own / Graph::kWordBits == w) differences &= ~(Graph::Word{1} << (own % Graph::kWordBits));
    }
    if (differences != 0) return false;
  }
  return true;
}

}  // namespace

std::vector<VertexSet> twin_classes(const Graph& graph) {
  std::vector<VertexSet> classes;
  for (int v = 0; v < graph.order(); ++v) {
    const auto home = std::find_if(classes.rbegin(), classes.rend(), [&](const VertexSet& members) {
      return are_twins(graph, members.front(), v);
    });
    (home == classes.rend() ? classes.emplace_back() : *home).push_back(v);
  }
  return classes;
}

}  // namespace lemmacheck
