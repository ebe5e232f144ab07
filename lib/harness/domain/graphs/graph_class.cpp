#include "harness/domain/graphs/graph_class.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "algorithms/graph/degrees.hpp"
#include "algorithms/graph/distances.hpp"
#include "algorithms/graph/families.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/gave_up.hpp"
#include "harness/domain/graphs/graph_moves.hpp"

namespace lemmacheck {
namespace {

// From paths to stars, as the window of possible parents moves from the newest vertex to the
// oldest.
Graph draw_tree(int order, Random& random) {
  Graph tree(order);
  const int window = random.integer(1, order);
  const bool newest = random.coin();
  for (int v = 1; v < order; ++v) {
    const int offset = random.below(std::min(v, window));
    tree.add_edge(v, newest ? v - 1 - offset : offset);
  }
  return tree;
}

Graph draw_regular(int order, Random& random) {
  if (order == 10 && random.coin(0.1)) return kneser_graph(5, 2);
  if ((order == 13 || order == 17 || order == 29) && random.coin(0.1)) return paley_graph(order);
  // Steps with a common divisor give disjoint copies, and odd steps a bipartite graph.
  const int stride = random.coin(0.7) ? 1 : random.integer(2, 4);
  const int first = random.coin() ? 1 : stride;
  const double share = random.coin(0.2) ? 1 : random.uniform();
  std::vector<int> steps;
  for (int step = first; step <= order / 2; step += stride) {
    if (step == first || random.coin(share)) steps.push_back(step);
  }
  Graph graph = circulant_graph(order, steps);
  for (int switches = random.coin() ? 0 : 2 * order; switches > 0; --switches)
    switch_edges(graph, random);
  return random.coin(0.2) ? complement(graph) : graph;
}

Graph draw_multipartite(int order, Random& random) {
  std::vector<int> parts(random.coin() ? 2 : random.integer(1, order));
  const bool balanced = random.coin();
  for (int v = 0; v < order; ++v) {
    const int count = static_cast<int>(parts.size());
    ++parts[balanced ? v % count : random.below(count)];
  }
  return complete_multipartite_graph(parts);
}

// Each new vertex is adjacent to all before it, or to none.
Graph draw_threshold(int order, Random& random) {
  Graph graph(order);
  const double share = random.uniform();
  for (int v = 1; v < order; ++v) {
    for (int u = random.coin(share) ? 0 : v; u < v; ++u) graph.add_edge(u, v);
  }
  return graph;
}

Graph draw_any(int order, Random& random) {
  enum Family {
    kHalf,
    kAnyDensity,
    kTree,
    kNearTree,
    kRegular,
    kMultipartite,
    kThreshold,
    kClassical,
    kUnion,
    kComplement,
    kFamilies
  };
  switch (random.coin(0.2) ? kAnyDensity : random.below(kFamilies)) {
    case kHalf:
      return random_graph(order, 0.5, random);
    case kTree:
      return draw_tree(order, random);
    case kNearTree:
      return moved_graph(moved_graph(draw_tree(order, random), random), random);
    case kRegular:
      return draw_regular(order, random);
    case kMultipartite:
      return draw_multipartite(order, random);
    case kThreshold:
      return draw_threshold(order, random);
    case kClassical:
      return random.pick(std::array{path_graph, cycle_graph, complete_graph})(order);
    case kUnion: {
      if (order < 2) return Graph(order);
      const Graph part = draw_any(random.integer(1, order - 1), random);
      return disjoint_union(part, draw_any(order - part.order(), random));
    }
    case kComplement:
      return complement(draw_any(order, random));
    default:
      return random_graph(order, random.uniform(), random);
  }
}

// Keeps the edges, in random order, that close no forbidden cycle.
Graph without_forbidden_cycles(const Graph& graph, const GraphClass& allowed, Random& random) {
  std::vector<Edge> edges = graph.edges();
  random.shuffle(edges);
  Graph kept(graph.order());
  for (const auto& [u, v] : edges) {
    const int distance = distances_from(kept, u)[v];
    kept.set_edge(u, v,
                  distance == kInfiniteLength || (distance + 1 >= allowed.min_girth &&
                                                  (!allowed.bipartite || distance % 2 == 1)));
  }
  return kept;
}

void connect(Graph& graph, Random& random) {
  const std::vector<VertexSet> components = connected_components(graph);
  for (int i = 1; i < std::ssize(components); ++i) {
    const int earlier = random.pick(components[random.below(i)]);
    graph.add_edge(earlier, random.pick(components[i]));
  }
}

bool has_allowed_cycles(const Graph& graph, const GraphClass& allowed) {
  if (allowed.min_girth == kInfiniteLength) {
    return graph.edge_count() + std::ssize(connected_components(graph)) == graph.order();
  }
  return (!allowed.bipartite || is_bipartite(graph)) &&
         (allowed.min_girth <= 3 || girth(graph) >= allowed.min_girth);
}

}  // namespace

std::string GraphClass::name() const {
  if (min_girth == kInfiniteLength)
    return fmt::format("{}{}", regular ? "regular " : "", connected ? "trees" : "forests");
  return fmt::format("{}{}{}graphs{}", connected ? "connected " : "", regular ? "regular " : "",
                     bipartite ? "bipartite " : "",
                     min_girth > 3 ? fmt::format(" of girth at least {}", min_girth) : "");
}

bool GraphClass::contains(const Graph& graph) const {
  return (!connected || is_connected(graph)) && (!regular || is_regular(graph)) &&
         has_allowed_cycles(graph, *this);
}

Graph GraphClass::draw(int order, Random& random) const {
  constexpr int kMostTries = 200;
  for (int tries = 0; tries < kMostTries; ++tries) {
    Graph graph = regular ? draw_regular(order, random) : draw_any(order, random);
    if (!has_allowed_cycles(graph, *this)) graph = without_forbidden_cycles(graph, *this, random);
    if (connected) connect(graph, random);
    if (!regular || is_regular(graph)) return induced_subgraph(graph, random.permutation(order));
  }
  throw GaveUp(fmt::format("the generator found no graph of its class on {} vertices", order));
}

}  // namespace lemmacheck
