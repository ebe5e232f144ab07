#include "harness/domain/graphs/graphs.hpp"

#include <algorithm>

#include "algorithms/graph/distances.hpp"
#include "harness/domain/graphs/block_pattern.hpp"
#include "harness/domain/graphs/blow_up.hpp"
#include "harness/domain/graphs/circulant.hpp"
#include "harness/domain/graphs/graph_moves.hpp"
#include "harness/domain/graphs/named_graphs.hpp"
#include "harness/domain/sized.hpp"

namespace lemmacheck::gen {
namespace {

// Of one kind, in a pass of shrinking: a graph with thousands of edges is not worth trying each.
constexpr int kMostCandidates = 300;

class GraphShape final : public Shape {
 public:
  explicit GraphShape(GraphClass graph_class) : class_(graph_class) {}

  const ValueType& type() const override { return type_of<Graph>(); }
  Value draw(int size, Random& random) const override { return class_.draw(size, random); }

  Value corner(int size, Random& random) const override {
    return corner_graph(size, class_, random);
  }
  std::optional<GraphClass> graph_class() const override { return class_; }

  Value moved(const Value& value, int /*size*/, Random& random) const override {
    const auto& graph = value.as<Graph>();
    Graph changed = graph;
    for (int tries = 0; tries < 5 && changed == graph; ++tries)
      changed = moved_graph(std::move(changed), random);
    return changed;
  }

  Value grown(const Value& value, int /*size*/, int model, Random& random) const override {
    return grown_graph(value.as<Graph>(), model, random);
  }

  Value restricted(const Value& value, const std::vector<int>& kept) const override {
    return induced_subgraph(value.as<Graph>(), kept);
  }

  bool simplify(const Value& value, const std::function<bool(Value)>& offer) const override {
    const auto& graph = value.as<Graph>();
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
    const auto* graph = value.get_if<Graph>();
    return graph != nullptr && class_.contains(*graph);
  }

 private:
  GraphClass class_;
};

// One graph. Besides moving its edges, a search can move a short description of it.
class GraphDomain final : public SizedDomain {
 public:
  GraphDomain(GraphClass graph_class, Sizes sizes)
      : SizedDomain(std::make_shared<GraphShape>(graph_class), sizes) {}

  Specimen draw(Random& random, const Range& range) const override {
    if (!range.starts_a_walk) return SizedDomain::draw(random, range);
    const Sizes own = *sizes();
    const int greatest = range.greatest_of(own);
    // Larger graphs cost more, so they get fewer walks; blow-ups cost least, for their twins.
    const auto draw_ceiling = [&](int least, int most, double decay) {
      const double drawn = std::max(least, own.min) * std::pow(1 - random.uniform(), -1 / decay);
      return static_cast<int>(std::min<double>({drawn, 1.0 * most, 1.0 * greatest}));
    };
    const double choice = random.uniform();
    std::optional<Specimen> described;
    if (choice < 0.35)
      described = start_described<BlockPattern>(draw_ceiling(16, greatest, 1), random);
    if (choice > 0.7) described = start_described<BlowUp>(draw_ceiling(12, greatest, 0.4), random);
    if (choice >= 0.35 && choice < 0.43)
      described = start_described<Circulant>(draw_ceiling(12, std::max(own.max, 100), 1), random);
    if (described) return std::move(*described);
    const int ceiling = draw_ceiling(8, std::max(own.max, 64), 1.5);
    const int size = random.integer(std::max(own.min, ceiling / 2), ceiling);
    return *with_size(at_size(size)->draw(random, range), size, ceiling);
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    if (const auto* state = std::any_cast<BlockPattern>(&specimen.state))
      return move_described(*state, specimen.ceiling, random);
    if (const auto* state = std::any_cast<BlowUp>(&specimen.state))
      return move_described(*state, specimen.ceiling, random);
    if (const auto* state = std::any_cast<Circulant>(&specimen.state))
      return move_described(*state, specimen.ceiling, random);
    if (random.coin(0.08)) {
      const auto& graph = specimen.input.front().as<Graph>();
      const int v = random.below(specimen.size);
      const VertexSet neighbours = graph.neighbours(v);
      const bool contract = !neighbours.empty() && random.coin();
      Graph changed = contract ? contracted(graph, random.pick(neighbours), v)
                               : with_pendant_path(graph, v, random.integer(2, 4));
      if (auto moved = plain(std::move(changed), specimen.ceiling)) return moved;
    }
    return SizedDomain::move(specimen, random);
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    const auto& graph = specimen.input.front().as<Graph>();
    if (shrink_described<BlockPattern>(specimen, offer) ||
        shrink_described<BlowUp>(specimen, offer) || shrink_described<Circulant>(specimen, offer) ||
        SizedDomain::shrink(specimen, offer)) {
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
  std::optional<Specimen> plain(Graph graph, int ceiling) const {
    const int size = graph.order();
    return size <= ceiling ? with_size(adopt({std::move(graph)}), size, ceiling) : std::nullopt;
  }

  template <class Description>
  std::optional<Specimen> realised(const Description& description, int ceiling) const {
    std::optional<Graph> graph = description.graph(ceiling);
    std::optional<Specimen> specimen = graph ? plain(std::move(*graph), ceiling) : std::nullopt;
    if (specimen) specimen->state = description;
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
  std::optional<Specimen> move_described(const Description& description, int ceiling,
                                         Random& random) const {
    for (int tries = 0; tries < kMostTries; ++tries) {
      Description next = description.moved(random);
      while (random.coin(0.3)) next = next.moved(random);
      if (next == description) continue;
      if (auto specimen = realised(next, ceiling)) return specimen;
    }
    return std::nullopt;
  }

  // Neighbouring descriptions of fewer vertices.
  template <class Description>
  bool shrink_described(const Specimen& specimen, const Offer& offer) const {
    const auto* state = std::any_cast<Description>(&specimen.state);
    const int order = specimen.input.front().as<Graph>().order();
    Random random(order);
    for (int i = 0; state != nullptr && i < kMostCandidates; ++i) {
      auto smaller = move_described(*state, order - 1, random);
      if (smaller && offer(std::move(*smaller))) return true;
    }
    return false;
  }

  static constexpr int kMostTries = 60;
};

}  // namespace

Generator<Graph> graph_in(GraphClass graph_class, Sizes sizes) {
  return Generator<Graph>(
      with_valid_sizes(std::make_shared<GraphDomain>(graph_class, sizes.or_up_to(16, 300))));
}

Generator<Graph> graph(Sizes sizes) { return graph_in({}, sizes); }
Generator<Graph> connected_graph(Sizes sizes) { return graph_in({.connected = true}, sizes); }
Generator<Graph> tree(Sizes sizes) {
  return graph_in({.connected = true, .min_girth = kInfiniteLength}, sizes);
}
Generator<Graph> bipartite_graph(Sizes sizes) { return graph_in({.bipartite = true}, sizes); }
Generator<Graph> regular_graph(Sizes sizes) { return graph_in({.regular = true}, sizes); }

}  // namespace lemmacheck::gen
