#include "algorithms/graph/adversaries.hpp"

#include <algorithm>
#include <stdexcept>

#include "algorithms/graph/random_models.hpp"

namespace lemmacheck {
namespace {

// A random part of the given size, and the rest.
std::pair<VertexSet, VertexSet> split(const VertexSet& vertices, int size, Random& random) {
  const int count = static_cast<int>(vertices.size());
  const std::vector<int> positions = random.subset(count, size);
  std::pair<VertexSet, VertexSet> parts;
  for (const int i : positions) parts.first.push_back(vertices[i]);
  for (const int i : outside(positions, count)) parts.second.push_back(vertices[i]);
  return parts;
}

// The top eigenvector of A − J/2 then tells the halves apart and ignores K.
void bisect(Graph& graph, const VertexSet& clique, Random& random) {
  const VertexSet outsiders = outside(clique, graph.order());
  const auto [left, right] = split(outsiders, static_cast<int>(outsiders.size()) / 2, random);
  remove_edges_between(graph, left, right);
}

// K₂ is a little over a quarter of K, which is more than the clean-up step can afford to lose.
void cut_into_four_blocks(Graph& graph, const VertexSet& clique, Random& random) {
  const int k = static_cast<int>(clique.size());
  const auto [second, first] = split(clique, std::min(k, k / 4 + 1 + k / 25), random);
  const auto [left, right] =
      split(outside(clique, graph.order()), (graph.order() - k) * 58 / 100, random);
  remove_edges_between(graph, first, left);
  remove_edges_between(graph, second, right);
  remove_edges_between(graph, left, right);
}

}  // namespace

std::vector<Edge> permitted_deletions(const Graph& graph, const VertexSet& clique) {
  Graph permitted = graph;
  remove_edges_between(permitted, clique, clique);
  return permitted.edges();
}

Graph attacked(Graph graph, const VertexSet& clique, Adversary adversary, Random& random) {
  if (!is_clique(graph, clique)) {
    throw std::invalid_argument("the set that an adversary must spare is not a clique");
  }
  switch (adversary) {
    case Adversary::kNone:
      break;
    case Adversary::kRandom:
      thin_out(graph, 0.5, random);
      add_clique(graph, clique);
      break;
    case Adversary::kBisect:
      bisect(graph, clique, random);
      break;
    case Adversary::kFourBlocks:
      cut_into_four_blocks(graph, clique, random);
      break;
  }
  return graph;
}

}  // namespace lemmacheck
