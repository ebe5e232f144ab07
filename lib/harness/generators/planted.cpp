#include "harness/generators/planted.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/cliques.hpp"
#include "algorithms/graph/random_models.hpp"
#include "harness/generators/graphs.hpp"
#include "harness/generators/index_sets.hpp"
#include "harness/generators/sized_source.hpp"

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

// A graph and a subset, and perhaps pairs, that are a planted clique and its permitted deletions.
class PlantedSource final : public SizedSource {
 public:
  PlantedSource(const SourcePointer& parts, Sizes sizes, CliqueSizes clique_sizes)
      : SizedSource(dynamic_cast<const SizedSource&>(*parts).shapes(),
                    {std::max(2, sizes.min), sizes.max, sizes.reach}),
        clique_sizes_(clique_sizes) {}

  std::optional<Specimen> around(const Graph& graph, Random& random) const override {
    return adopt(with_deletions(graph, maximum_clique(graph), random));
  }

 private:
  Input draw_input(int size, Random& random) const override {
    const double ratio = random.uniform(clique_sizes_.low, clique_sizes_.high);
    const int k = std::clamp(static_cast<int>(std::lround(ratio * std::sqrt(size))), 1, size - 1);
    const auto [graph, clique] = lemmacheck::planted_clique(size, k, random);
    return with_deletions(graph, clique, random);
  }

  Input with_deletions(const Graph& graph, const VertexSet& clique, Random& random) const {
    Input input = {graph, clique};
    if (arity() == 3) input.emplace_back(draw_deletions(graph, clique, random));
    return input;
  }

  bool admits(const Input& input, int size) const override {
    if (!SizedSource::admits(input, size)) return false;
    const auto& graph = std::get<Graph>(input[0]);
    const auto& clique = std::get<VertexSet>(input[1]);
    const auto is_permitted = [&](Edge edge) {
      return graph.has_edge(edge.first, edge.second) &&
             !(std::ranges::binary_search(clique, edge.first) &&
               std::ranges::binary_search(clique, edge.second));
    };
    return std::ssize(clique) < size && is_clique(graph, clique) &&
           (arity() == 2 ||
            std::ranges::all_of(std::get<std::vector<Edge>>(input[2]), is_permitted));
  }

  CliqueSizes clique_sizes_;
};

template <class T>
Generator<T> planted(const Generator<T>& parts, Sizes sizes, CliqueSizes clique_sizes) {
  return Generator<T>(with_valid_sizes(
      std::make_shared<PlantedSource>(parts.source(), sizes.or_up_to(60, 60), clique_sizes)));
}

}  // namespace

Generator<std::tuple<Graph, VertexSet>> planted_clique(Sizes sizes, CliqueSizes clique_sizes) {
  return planted(same_size(graph(), subset()), sizes, clique_sizes);
}

Generator<std::tuple<Graph, VertexSet, std::vector<Edge>>> attacked_clique(
    Sizes sizes, CliqueSizes clique_sizes) {
  return planted(same_size(graph(), subset(), pairs()), sizes, clique_sizes);
}

}  // namespace lemmacheck::gen
