#include "algorithms/graph/cliques.hpp"

#include <algorithm>

#include "algorithms/graph/degrees.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck {
namespace {

using Bits = std::vector<Graph::Word>;

void flip(Bits& bits, int v) {
  bits[v / Graph::kWordBits] ^= Graph::Word{1} << (v % Graph::kWordBits);
}

struct CliqueSearch {
  struct Coloured {
    int vertex;
    int colour;
  };

  // In order of colour: no clique among the first few has more vertices than the last one's colour.
  std::vector<Coloured> coloured(Bits left) const {
    std::vector<Coloured> order;
    Bits allowed;
    for (int colour = 1; std::ranges::any_of(left, std::identity()); ++colour) {
      allowed = left;
      for (int w = 0; w < graph.words_per_row(); ++w) {
        while (allowed[w] != 0) {
          const int v = w * Graph::kWordBits + std::countr_zero(allowed[w]);
          order.push_back({v, colour});
          flip(left, v);
          flip(allowed, v);
          const auto row = graph.row(v);
          for (int later = w; later < graph.words_per_row(); ++later) allowed[later] &= ~row[later];
        }
      }
    }
    return order;
  }

  void extend(Bits candidates) {
    add_cost(200 + 3 * std::int64_t{graph.order()});
    if (--branches_left < 0) throw GaveUp("the graph is too large for an exact clique number");
    if (current.size() > best.size()) best = current;
    for (std::vector<Coloured> order = coloured(candidates); !order.empty(); order.pop_back()) {
      const auto [v, colour] = order.back();
      if (current.size() + colour <= best.size()) return;
      Bits common(candidates.size());
      std::ranges::transform(candidates, graph.row(v), common.begin(), std::bit_and());
      current.push_back(v);
      extend(std::move(common));
      current.pop_back();
      flip(candidates, v);
    }
  }

  Graph graph;
  int branches_left;
  VertexSet current{};
  VertexSet best{};
};

}  // namespace

VertexSet maximum_clique(const Graph& graph, int max_branches) {
  const std::vector<int> degree = degrees(graph);
  std::vector<int> by_degree = outside({}, graph.order());
  std::ranges::stable_sort(by_degree, std::greater(), [&](int v) { return degree[v]; });
  CliqueSearch search{induced_subgraph(graph, by_degree), max_branches};
  Bits all(graph.words_per_row());
  for (int v = 0; v < graph.order(); ++v) flip(all, v);
  search.extend(all);
  for (int& v : search.best) v = by_degree[v];
  std::ranges::sort(search.best);
  return search.best;
}

int clique_number(const Graph& graph) { return static_cast<int>(maximum_clique(graph).size()); }

int independence_number(const Graph& graph) { return clique_number(complement(graph)); }

}  // namespace lemmacheck
