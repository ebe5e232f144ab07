#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// Whether the algorithm returns K in exact arithmetic. The case is dropped where that would depend
// on a tie, in the top eigenvalue or at the k-th largest entry.
bool recovers(const Graph& graph, const VertexSet& clique) {
  const int k = static_cast<int>(clique.size());
  const Vector x = top_eigenvector(centred_adjacency(graph));
  const VertexSet candidates = largest_entries(x.midpoint(), k);
  Interval least_inside = 1, greatest_outside = 0;
  for (const int v : candidates) least_inside = min(least_inside, abs(x[v]));
  for (const int v : outside(candidates, graph.order()))
    greatest_outside = max(greatest_outside, abs(x[v]));
  assume(certainly(least_inside > greatest_outside));
  return clean_up(graph, candidates, k) == clique;
}

}  // namespace

// False on purpose: this is what the semidefinite program can do and the spectral algorithm cannot.
CLAIM(spectral_survives_adversary,
      "If the spectral algorithm finds K, it still does after a monotone adversary")
    .source("Planted Clique in Random Graph 2, section 5.5, where it is denied")
    .expect(Verdict::kRefuted)
    .cases(2000)
    .named({"G", "K", "deletions"})
    .for_all(gen::attacked_clique({16, 80}, {2, 4}),
             [](const Graph& graph, const VertexSet& clique, const std::vector<Edge>& deletions) {
               assume(recovers(graph, clique));
               return recovers(without_edges(graph, deletions), clique);
             });
