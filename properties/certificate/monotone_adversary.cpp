#include <lemmacheck.hpp>

#include "hypotheses.hpp"

using namespace lemmacheck;

// The program is solved afresh, from the graph alone, at five points of each sequence.
CLAIM(monotone_adversary,
      "If h(G₀) = k, then h(Gᵢ) = k = ω(Gᵢ) along any sequence of deletions of edges not inside K")
    .source("Planted Clique in Random Graph 2, Lemma 5.4")
    .cases(300)
    .must_reach("n ≥ 100")
    .named({"G", "K", "deletions"})
    .for_all(gen::attacked_clique({4, 140}, {1.8, 4}),
             [](const Graph& graph, const VertexSet& clique, const std::vector<Edge>& deletions) {
               assume_certified(graph, clique);
               classify("n ≥ 100", graph.order() >= 100);
               return for_each_index(5, [&](int quarter) {
                 const Graph later = without_edges(
                     graph, std::span(deletions).first(deletions.size() * quarter / 4));
                 return h(later) == clique.size() && clique_number(later) == std::ssize(clique);
               });
             });

// False on purpose. The complement of G₀ is bipartite, and so perfect: h(G₀) = ω(G₀). K is one
// vertex, so any edge may go, and closing an odd cycle in the complement lowers ω more than h.
CLAIM(monotone_adversary_without_hypothesis,
      "If h(G₀) = ω(G₀), even above k, then h(Gᵢ) = ω(Gᵢ) after any deletions")
    .source("Planted Clique in Random Graph 2, Lemma 5.4, without its base case")
    .expect(Verdict::kRefuted)
    .named({"complement_of_G", "deletions"})
    .for_all(gen::same_size(gen::bipartite_graph({1, 12}), gen::pairs()),
             [](const Graph& opposite, const std::vector<Edge>& deletions) {
               const Graph later = without_edges(complement(opposite), deletions);
               return h(later) == clique_number(later);
             });
