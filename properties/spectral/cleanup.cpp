#include <lemmacheck.hpp>

#include "overlap.hpp"

using namespace lemmacheck;

namespace {

// I is K with m members swapped for outsiders. Outsiders then lose neighbours in K until they just
// meet the hypothesis.
std::tuple<Graph, VertexSet, VertexSet> near_miss(Graph graph, const VertexSet& clique,
                                                  int shortfall) {
  const VertexSet outsiders = outside(clique, graph.order());
  const int k = static_cast<int>(clique.size());
  const int m = std::clamp(k / 4 - 1 - shortfall, 0, static_cast<int>(outsiders.size()));
  const std::vector<int> inside = neighbour_counts(graph, clique);
  for (const int v : outsiders) {
    for (int l = inside[v], i = 0; 4 * (l + m) >= 3 * k && i < k; ++i) {
      l -= graph.has_edge(v, clique[i]) ? 1 : 0;
      graph.remove_edge(v, clique[i]);
    }
  }
  VertexSet candidates(clique.begin() + m, clique.end());
  candidates.insert(candidates.end(), outsiders.begin(), outsiders.begin() + m);
  std::ranges::sort(candidates);
  return {graph, clique, candidates};
}

}  // namespace

// Here l is an outsider's number of neighbours in K.
CLAIM(cleanup,
      "If |I| = k, I misses m of K, 4(k − m − 1) ≥ 3k, and every outsider has 4(l + m) < 3k, then "
      "C = K")
    .source("Spectral methods for planted clique, section 3")
    .cases(4000)
    .must_reach("4(k − m − 1) = 3k")
    .named({"G", "K", "I"})
    .for_all(gen::build(near_miss, gen::planted_clique({5, 60}, {2, 5}), gen::integer(0, 3)),
             [](const Graph& graph, const VertexSet& clique, const VertexSet& candidates) {
               const int k = static_cast<int>(clique.size()), m = missed_by(candidates, clique);
               assume(is_clique(graph, clique) && std::ssize(candidates) == k &&
                      4 * (k - m - 1) >= 3 * k);
               for (const int v : outside(clique, graph.order())) {
                 const auto l =
                     std::ranges::count_if(clique, [&](int u) { return graph.has_edge(u, v); });
                 assume(4 * (l + m) < 3 * k);
               }
               classify("4(k − m − 1) = 3k", 4 * (k - m - 1) == 3 * k);
               return clean_up(graph, candidates, k) == clique;
             });
