#include "contracts.hpp"
#include "graph_where.hpp"

// A row of more than 64 vertices spans several words, which small graphs never show.

namespace lemmacheck {
namespace {

// G with its vertices scattered among isolated ones.
Graph scattered(const Graph& graph, int order) {
  return induced_subgraph(disjoint_union(graph, Graph(order - graph.order())),
                          Random(*gen::seed()).permutation(order));
}

RC_GTEST_PROP(LargeRows, IsolatedVerticesAndLabelsChangeOnlyTheComponents, ()) {
  const Graph g = *gen::graph({1, 14}), h = scattered(g, *gen::integer(14, 200));
  const VertexSet clique = maximum_clique(h);
  RC_ASSERT(is_clique(h, clique) && std::ranges::is_sorted(clique));
  RC_ASSERT(std::ssize(clique) == clique_number(g));
  RC_ASSERT(chromatic_number(h) == chromatic_number(g));
  RC_ASSERT(matching_number(h) == matching_number(g));
  RC_ASSERT(static_cast<int>(girth(h)) == static_cast<int>(girth(g)));
  RC_ASSERT(is_bipartite(h) == (chromatic_number(g) <= 2));
  const std::vector<VertexSet> parts = connected_components(h);
  RC_ASSERT(std::ssize(parts) == std::ssize(connected_components(g)) + h.order() - g.order());
  RC_ASSERT(std::ranges::all_of(parts, std::ranges::is_sorted));
}

RC_GTEST_PROP(LargeRows, TwinsAreTheVerticesWhoseSwapIsAnAutomorphism, ()) {
  const int order = *gen::integer(20, 140);
  const Graph graph = complement(scattered(*gen::graph({1, 20}), order));
  std::vector<int> class_of(order, -1);
  for (const VertexSet& twins : twin_classes(graph)) {
    for (const int v : twins) class_of[v] = twins.front();
  }
  RC_ASSERT(std::ranges::min(class_of) >= 0);
  // Most vertices are adjacent to all others, and those of the least degree are not.
  std::vector<int> by_degree = outside({}, order);
  std::ranges::stable_sort(by_degree, {}, [&](int v) { return graph.degree(v); });
  for (const int place : {1, 2, 3, *gen::integer(1, order - 1)}) {
    const int u = by_degree[0], v = by_degree[place];
    std::vector<int> swapped = outside({}, order);
    std::swap(swapped[u], swapped[v]);
    RC_ASSERT((class_of[u] == class_of[v]) == (induced_subgraph(graph, swapped) == graph));
  }
}

RC_GTEST_PROP(LargeRows, ACirculantTakesAnyStepModuloItsOrder, ()) {
  const int n = *gen::integer(1, 70), step = *gen::integer(-150, 150);
  RC_ASSERT(circulant_graph(n, {step}) == graph_where(n, [&](int u, int v) {
              return (v - u + step) % n == 0 || (v - u - step) % n == 0;
            }));
}

}  // namespace
}  // namespace lemmacheck
