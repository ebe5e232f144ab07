#include "harness/generators/graphs.hpp"

#include <algorithm>

#include "algorithms/graph/distances.hpp"
#include "harness/generators/block_pattern.hpp"
#include "harness/generators/blow_up.hpp"
#include "harness/generators/circulant.hpp"
#include "harness/generators/graph_moves.hpp"
#include "harness/generators/sized_source.hpp"

namespace lemmacheck::gen {
namespace {

// Of one kind, in a pass of shrinking: a graph with thousands of edges is not worth trying each.
constexpr int kMostCandidates = 300;

class GraphShape final : public Shape {
 public:
  explicit GraphShape(GraphClass graph_class) : class_(graph_class) {}

  Value draw(int size, Random& random) const override { return class_.draw(size, random); }

  Value moved(const Value& value, int /*size*/, Random& random) const override {
    const auto& graph = std::get<Graph>(value);
    Graph changed = graph;
    for (int tries = 0; tries < 5 && changed == graph; ++tries)
      changed = moved_graph(std::move(changed), random);
    return changed;
  }

  Value grown(const Value& value, int /*size*/, int model, Random& random) const override {
    return grown_graph(std::get<Graph>(value), model, random);
  }

  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    return induced_subgraph(std::get<Graph>(value), kept);
  }

  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    const auto& graph = std::get<Graph>(value);
    const std::vector<Edge> edges = graph.edges();
    for (std::size_t block = edges.size(); block * kMostCandidates > edges.size(); block /= 2) {
      for (std::size_t begin = 0; begin < edges.size(); begin += block) {
        if (offer(without_edges(
                graph, std::span(edges).subspan(begin, std::min(block, edges.size() - begin)))))
          return true;
      }
    }
    return false;
  }

  bool admits(const Value& value, int /*size*/) const override {
    const auto* graph = std::get_if<Graph>(&value);
    return graph != nullptr && class_.contains(*graph);
  }

 private:
  GraphClass class_;
};

// One graph. Besides moving its edges, a search can move a short description of it.
class GraphSource final : public SizedSource {
 public:
  GraphSource(GraphClass graph_class, Sizes sizes)
      : SizedSource({std::make_shared<GraphShape>(graph_class)}, sizes) {}

  Specimen start(Random& random, Range range) const override {
    const int greatest = greatest_size(range);
    // Larger graphs cost more, so they get fewer walks; blow-ups cost least, for their twins.
    const auto draw_ceiling = [&](int least, int most, double decay) {
      const double drawn =
          std::max(least, sizes().min) * std::pow(1 - random.uniform(), -1 / decay);
      return static_cast<int>(std::min<double>({drawn, 1.0 * most, 1.0 * greatest}));
    };
    const double choice = random.uniform();
    std::optional<Specimen> described;
    if (choice < 0.35)
      described = start_described<BlockPattern>(draw_ceiling(16, greatest, 1), random);
    if (choice > 0.7) described = start_described<BlowUp>(draw_ceiling(12, greatest, 0.4), random);
    if (choice >= 0.35 && choice < 0.43)
      described =
          start_described<Circulant>(draw_ceiling(12, std::max(sizes().max, 100), 1), random);
    if (described) return std::move(*described);
    const int ceiling = draw_ceiling(8, std::max(sizes().max, 64), 1.5);
    const int size = random.integer(std::max(sizes().min, ceiling / 2), ceiling);
    return {.input = draw_input(size, random), .state = State{size, ceiling}};
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (const auto* state = std::any_cast<Described<BlockPattern>>(&specimen.state))
      return move_described(*state, random);
    if (const auto* state = std::any_cast<Described<BlowUp>>(&specimen.state))
      return move_described(*state, random);
    if (const auto* state = std::any_cast<Described<Circulant>>(&specimen.state))
      return move_described(*state, random);
    const auto [size, ceiling] = std::any_cast<State>(specimen.state);
    if (random.coin(0.08)) {
      const auto& graph = std::get<Graph>(specimen.input.front());
      const int v = random.below(size);
      const VertexSet neighbours = graph.neighbours(v);
      const bool contract = !neighbours.empty() && random.coin();
      Graph changed = contract ? contracted(graph, random.pick(neighbours), v)
                               : with_pendant_path(graph, v, random.integer(2, 4));
      if (auto moved = plain(std::move(changed), ceiling)) return moved;
    }
    return SizedSource::move(specimen, random);
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    const auto& graph = std::get<Graph>(specimen.input.front());
    Specimen by_edges = specimen;
    by_edges.state = State{graph.order(), graph.order()};
    if (shrink_described<BlockPattern>(specimen, offer) ||
        shrink_described<BlowUp>(specimen, offer) || shrink_described<Circulant>(specimen, offer) ||
        SizedSource::shrink(by_edges, offer)) {
      return true;
    }
    const auto offer_contraction = [&](const Edge& edge) {
      const auto [u, v] = edge;
      return offer_part(specimen, outside({v}, graph.order()),
                        plain(contracted(graph, u, v), graph.order()), offer);
    };
    return graph.edge_count() <= kMostCandidates &&
           std::ranges::any_of(graph.edges(), offer_contraction);
  }

 private:
  template <class Description>
  struct Described {
    Description description;
    int ceiling;
  };

  std::optional<Specimen> plain(Graph graph, int ceiling) const {
    const int size = graph.order();
    return size <= ceiling ? member(encode(std::move(graph)), {size, ceiling}) : std::nullopt;
  }

  template <class Description>
  std::optional<Specimen> realised(const Description& description, int ceiling) const {
    std::optional<Graph> graph = description.graph(ceiling);
    std::optional<Specimen> specimen = graph ? plain(std::move(*graph), ceiling) : std::nullopt;
    if (specimen) specimen->state = Described<Description>{description, ceiling};
    return specimen;
  }

  template <class Description>
  std::optional<Specimen> start_described(int ceiling, Random& random) const {
    for (int tries = 0; tries < kMostTries; ++tries) {
      if (auto specimen = realised(Description::draw(ceiling, random), ceiling)) return specimen;
    }
    return std::nullopt;
  }

  template <class Description>
  std::optional<Specimen> move_described(const Described<Description>& state,
                                         Random& random) const {
    for (int tries = 0; tries < kMostTries; ++tries) {
      Description next = state.description.moved(random);
      while (random.coin(0.3)) next = next.moved(random);
      if (next == state.description) continue;
      if (auto specimen = realised(next, state.ceiling)) return specimen;
    }
    return std::nullopt;
  }

  // Neighbouring descriptions of fewer vertices.
  template <class Description>
  bool shrink_described(const Specimen& specimen, const Offer& offer) const {
    const auto* state = std::any_cast<Described<Description>>(&specimen.state);
    const int order = std::get<Graph>(specimen.input.front()).order();
    Random random(order);
    for (int i = 0; state != nullptr && i < kMostCandidates; ++i) {
      auto smaller = move_described(Described<Description>{state->description, order - 1}, random);
      if (smaller && offer(std::move(*smaller))) return true;
    }
    return false;
  }

  static constexpr int kMostTries = 60;
};

}  // namespace

Generator<Graph> graph_in(GraphClass graph_class, Sizes sizes) {
  return Generator<Graph>(
      with_valid_sizes(std::make_shared<GraphSource>(graph_class, sizes.or_up_to(16, 300))));
}

Generator<Graph> graph(Sizes sizes) { return graph_in({}, sizes); }
Generator<Graph> connected_graph(Sizes sizes) { return graph_in({.connected = true}, sizes); }
Generator<Graph> tree(Sizes sizes) {
  return graph_in({.connected = true, .min_girth = kInfiniteLength}, sizes);
}
Generator<Graph> bipartite_graph(Sizes sizes) { return graph_in({.bipartite = true}, sizes); }
Generator<Graph> regular_graph(Sizes sizes) { return graph_in({.regular = true}, sizes); }

}  // namespace lemmacheck::gen
