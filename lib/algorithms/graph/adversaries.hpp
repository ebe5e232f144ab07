#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {

// A monotone adversary deletes edges that are not inside the planted clique K.
enum class Adversary {
  kNone,
  kRandom,      // each permitted edge with probability 1/2
  kBisect,      // the edges between two halves of the outsiders
  kFourBlocks,  // K₁–L, K₂–R and L–R, where K = K₁ ∪ K₂ and the outsiders are L ∪ R
};

// As commands and files spell them, in the same order.
inline constexpr std::array<std::string_view, 4> kAdversaryNames{"none", "random", "bisect",
                                                                 "four-blocks"};

// The edges that a monotone adversary may delete.
std::vector<Edge> permitted_deletions(const Graph& graph, const VertexSet& clique);

// The graph after the adversary's deletions. Its parts are chosen at random. Throws
// std::invalid_argument unless K is a clique.
Graph attacked(Graph graph, const VertexSet& clique, Adversary adversary, Random& random);

}  // namespace lemmacheck
