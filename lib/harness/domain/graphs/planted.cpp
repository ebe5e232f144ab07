#include "harness/domain/graphs/planted.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/cliques.hpp"
#include "algorithms/graph/random_models.hpp"
#include "harness/domain/graphs/graphs.hpp"
#include "harness/domain/numbers/index_sets.hpp"
#include "harness/domain/sized.hpp"

namespace lemmacheck::gen {
namespace {

std::vector<Edge> draw_deletions(const Graph& graph, const VertexSet& clique, Random& random) {
  std::vector<Edge> edges = permitted_deletions(graph, clique);
  const double share = random.uniform(0, 1.1);
  if (random.coin(0.6)) {
    const Adversary adversary =
        random.pick(std::array{Adversary::kRandom, Adversary::kBisect, Adversary::kFourBlocks});
    const Graph after = attacked(graph, clique, adversary, random);
    std::erase_if(edges, [&](Edge edge) { return after.has_edge(edge.first, edge.second); });
  } else if (random.coin()) {
    std::erase_if(edges, [&](Edge) { return !random.coin(share); });
  } else {
    std::erase_if(edges, [&](Edge edge) { return edge.first > share * share * graph.order(); });
  }
  random.shuffle(edges);
  return edges;
}

Input with_deletions(const Graph& graph, const VertexSet& clique, const Signature& types,
                     Random& random) {
  Input input = {graph, clique};
  if (types.size() == 3) input.emplace_back(draw_deletions(graph, clique, random));
  return input;
}

// Whether a graph and a subset, and perhaps pairs, are a clique and its permitted deletions.
bool is_planted(const Input& input) {
  const auto& graph = input[0].as<Graph>();
  const auto& clique = input[1].as<VertexSet>();
  const auto is_permitted = [&](Edge edge) {
    return graph.has_edge(edge.first, edge.second) &&
           !(std::ranges::binary_search(clique, edge.first) &&
             std::ranges::binary_search(clique, edge.second));
  };
  return std::ssize(clique) < graph.order() && is_clique(graph, clique) &&
         (input.size() == 2 || std::ranges::all_of(input[2].as<std::vector<Edge>>(), is_permitted));
}

DomainPointer planted_at_size(const Domain& parts, int size, CliqueSizes clique_sizes) {
  const auto draw = [=, types = parts.types()](Random& random) {
    const double ratio = random.uniform(clique_sizes.low, clique_sizes.high);
    const int k = std::clamp(static_cast<int>(std::lround(ratio * std::sqrt(size))), 1, size - 1);
    const auto [graph, clique] = lemmacheck::planted_clique(size, k, random);
    return with_deletions(graph, clique, types, random);
  };
  return refined_domain(
      parts.at_size(size),
      {.admits = is_planted, .other_draws = drawn_domain(parts.types(), draw), .other_share = 1});
}

class PlantedDomain final : public SizedDomain {
 public:
  PlantedDomain(const DomainPointer& parts, Sizes sizes, CliqueSizes clique_sizes)
      : SizedDomain(parts->types(), {std::max(2, sizes.min), sizes.max, sizes.reach},
                    [=](int size) { return planted_at_size(*parts, size, clique_sizes); }) {}

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    return adopt(with_deletions(graph, maximum_clique(graph), types(), random));
  }
};

template <class T>
Generator<T> planted(const Generator<T>& parts, Sizes sizes, CliqueSizes clique_sizes) {
  return Generator<T>(with_valid_sizes(
      std::make_shared<PlantedDomain>(parts.domain(), sizes.or_up_to(60, 60), clique_sizes)));
}

}  // namespace

Generator<std::tuple<Graph, VertexSet>> planted_clique(Sizes sizes, CliqueSizes clique_sizes) {
  return planted(tuple(graph(), subset()), sizes, clique_sizes);
}

Generator<std::tuple<Graph, VertexSet, std::vector<Edge>>> attacked_clique(
    Sizes sizes, CliqueSizes clique_sizes) {
  return planted(tuple(graph(), subset(), pairs()), sizes, clique_sizes);
}

}  // namespace lemmacheck::gen
