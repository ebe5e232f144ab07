#include "harness/domain/graphs/named_graphs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "algorithms/graph/families.hpp"

namespace lemmacheck {
namespace {

// is_edge(u, v) is asked for u < v.
template <class IsEdge>
Graph graph_where(int order, const IsEdge& is_edge) {
  Graph graph(order);
  for (int v = 0; v < order; ++v) {
    for (int u = 0; u < v; ++u) {
      if (is_edge(u, v)) graph.add_edge(u, v);
    }
  }
  return graph;
}

// Lederberg, Coxeter and Frucht's notation: a cycle, with a chord of the next length at each
// vertex.
Graph chorded_cycle(int order, const std::vector<int>& chords) {
  Graph graph = cycle_graph(order);
  for (int v = 0; v < order; ++v)
    graph.add_edge(v, (v + order + chords[v % chords.size()]) % order);
  return graph;
}

Graph generalised_petersen(int n, int k) {
  Graph graph = disjoint_union(cycle_graph(n), circulant_graph(n, {k}));
  for (int v = 0; v < n; ++v) graph.add_edge(v, n + v);
  return graph;
}

// Binary words, adjacent at those distances.
Graph cube_graph(int bits, const std::vector<int>& distances) {
  return graph_where(1 << bits, [&](unsigned u, unsigned v) {
    return std::ranges::count(distances, std::popcount(u ^ v)) > 0;
  });
}

Graph line_graph_of(const Graph& graph) {
  const std::vector<Edge> edges = graph.edges();
  return graph_where(static_cast<int>(edges.size()), [&](int e, int f) {
    const auto [a, b] = edges[e];
    const auto [c, d] = edges[f];
    return a == c || a == d || b == c || b == d;
  });
}

Graph mycielskian(const Graph& graph) {
  const int n = graph.order();
  return graph_where(2 * n + 1, [&](int u, int v) {
    return v == 2 * n ? u >= n : u < n && graph.has_edge(u, v % n);
  });
}

// Stars whose leaves form one cycle of length n and one of length 2n.
Graph flower_snark(int n) {
  Graph graph = disjoint_union(disjoint_union(Graph(n), cycle_graph(n)), cycle_graph(2 * n));
  for (int v = n; v < 4 * n; ++v) graph.add_edge(v % n, v);
  return graph;
}

// Three 7-cycles with the steps 1, 2 and 3, joined through seven further vertices.
Graph coxeter_graph() {
  Graph graph(7);
  for (const int step : {1, 2, 3}) graph = disjoint_union(graph, circulant_graph(7, {step}));
  for (int v = 7; v < 28; ++v) graph.add_edge(v % 7, v);
  return graph;
}

// Robertson's five pentagons and five pentagrams.
Graph hoffman_singleton_graph() {
  return graph_where(50, [](int u, int v) {
    const int step = (v - u) % 5;
    if (u / 5 == v / 5) return u < 25 ? step == 1 || step == 4 : step == 2 || step == 3;
    return u < 25 && v >= 25 && v % 5 == (u / 5 * (v / 5) + u) % 5;
  });
}

// A Cayley graph of ℤ₄ × ℤ₄.
Graph shrikhande_graph() {
  return graph_where(16, [](int u, int v) {
    const int x = (v / 4 - u / 4) % 4, y = (v - u) % 4;
    return x % 2 == 1 ? y == 0 || y == x : x == 0 && y % 2 == 1;
  });
}

// The 27 lines on a cubic surface, as aᵢ, bᵢ and cᵢⱼ, adjacent if skew.
Graph schlaefli_graph() {
  const std::vector<Edge> pairs = complete_graph(6).edges();
  const auto holds = [&](int c, int i) {
    return pairs[c - 12].first == i || pairs[c - 12].second == i;
  };
  return graph_where(27, [&](int u, int v) {
    if (v < 12) return u / 6 == v / 6 || u % 6 == v % 6;
    return u < 12 ? !holds(v, u % 6)
                  : holds(v, pairs[u - 12].first) || holds(v, pairs[u - 12].second);
  });
}

Graph icosahedron() {
  Graph graph = disjoint_union(circulant_graph(10, {1, 2}), Graph(2));
  for (int v = 0; v < 10; ++v) graph.add_edge(v, 10 + v % 2);
  return graph;
}

std::vector<NamedGraph> listed_graphs() {
  std::vector<NamedGraph> list = {
      {"Petersen", generalised_petersen(5, 2)},
      {"Dürer", generalised_petersen(6, 2)},
      {"Möbius–Kantor", generalised_petersen(8, 3)},
      {"dodecahedron", generalised_petersen(10, 2)},
      {"Desargues", generalised_petersen(10, 3)},
      {"Nauru", generalised_petersen(12, 5)},
      {"Franklin", chorded_cycle(12, {5, -5})},
      {"Frucht", chorded_cycle(12, {-5, -2, -4, 2, 5, -2, 2, 5, -2, -5, 4, 2})},
      {"truncated tetrahedron", chorded_cycle(12, {2, 6, -2})},
      {"Heawood", chorded_cycle(14, {5, -5})},
      {"Pappus", chorded_cycle(18, {5, 7, -7, 7, -7, -5})},
      {"Robertson", chorded_cycle(19, {8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4})},
      {"Folkman", chorded_cycle(20, {5, -7, -7, 5})},
      {"McGee", chorded_cycle(24, {12, 7, -7})},
      {"Tutte–Coxeter", chorded_cycle(30, {-13, -9, 7, -7, 9, 13})},
      {"Dyck", chorded_cycle(32, {5, -5, 13, -13})},
      {"Gray", chorded_cycle(54, {-25, 7, -7, 13, -13, 25})},
      {"Foster", chorded_cycle(90, {17, -9, 37, -37, 9, -17})},
      {"Tietze", flower_snark(3)},
      {"flower snark", flower_snark(5)},
      {"Grötzsch", mycielskian(cycle_graph(5))},
      {"Mycielski", mycielskian(mycielskian(cycle_graph(5)))},
      {"Clebsch", cube_graph(4, {1, 4})},
      {"4-cube", cube_graph(4, {1})},
      {"5-cube", cube_graph(5, {1})},
      {"Coxeter", coxeter_graph()},
      {"Hoffman–Singleton", hoffman_singleton_graph()},
      {"Shrikhande", shrikhande_graph()},
      {"Schläfli", schlaefli_graph()},
      {"icosahedron", icosahedron()}};
  for (const int n : {3, 4, 5})
    list.push_back(
        {fmt::format("{0}×{0} rook", n), line_graph_of(complete_multipartite_graph({n, n}))});
  for (const int p : {13, 17, 29, 37}) list.push_back({fmt::format("Paley {}", p), paley_graph(p)});
  for (const auto& [n, k] : {Edge{6, 2}, {7, 2}, {8, 2}, {7, 3}, {8, 3}})
    list.push_back({fmt::format("Kneser {}, {}", n, k), kneser_graph(n, k)});
  return list;
}

}  // namespace

const std::vector<NamedGraph>& famous_graphs() {
  static const std::vector<NamedGraph> famous = [] {
    constexpr int kMostEdgesOfALineGraph = 50;
    std::vector<NamedGraph> all;
    for (const auto& [name, graph] : listed_graphs()) {
      all.push_back({name, graph});
      all.push_back({"complement of " + name, complement(graph)});
      if (graph.edge_count() <= kMostEdgesOfALineGraph)
        all.push_back({"line graph of " + name, line_graph_of(graph)});
    }
    std::ranges::stable_sort(all, {}, [](const NamedGraph& named) { return named.graph.order(); });
    return all;
  }();
  return famous;
}

Graph corner_graph(int order, const GraphClass& members, Random& random) {
  enum Kind {
    kStar,
    kPath,
    kBroom,
    kDoubleStar,
    kSpider,
    kHeap,
    kComb,
    kTrees,
    kEmpty = kTrees,
    kCycle,
    kComplete,
    kBipartite,
    kTuran,
    kSplit,
    kLollipop,
    kPineapple,
    kBarbell,
    kWheel,
    kFriendship,
    kGrid,
    kCube,
    kKinds
  };
  const int n = order, half = n / 2;
  const int kind = random.below(members.min_girth > n ? kTrees : kKinds);
  const int few = random.integer(2, 4);
  const int cut = std::max(1, random.pick(std::array{few, n / 3, half, 2 * n / 3, n - few}));
  const int side = std::max(1, random.coin() ? few : static_cast<int>(std::sqrt(n)));
  return graph_where(n, [&](int u, int v) {
    // clang-format off
    switch (kind) {
      case kStar:       return u == 0;
      case kPath:       return v == u + 1;
      case kBroom:      return u == std::min(v - 1, cut);
      case kDoubleStar: return u == (v <= cut ? 0 : 1);
      case kSpider:     return u == std::max(0, v - cut);
      case kHeap:       return u == (v - 1) / few;
      case kComb:       return u == (v < n - half ? v - 1 : v - (n - half));
      case kCycle:      return v == u + 1 || v - u == n - 1;
      case kComplete:   return true;
      case kBipartite:  return u < cut && v >= cut;
      case kTuran:      return u % cut != v % cut;
      case kSplit:      return u < cut;
      case kLollipop:   return v < cut || v == u + 1;
      case kPineapple:  return v < cut || u == 0;
      case kBarbell:    return v < cut / 2 || u >= n - cut / 2 || v == u + 1;
      case kWheel:      return u == 0 || v == u + 1 || (u == 1 && v == n - 1);
      case kFriendship: return u == 0 || (u - 1) / few == (v - 1) / few;
      case kGrid:       return v == u + side || (v == u + 1 && v % side != 0);
      case kCube:       return std::has_single_bit(static_cast<unsigned>(u ^ v));
      default:          return false;
    }
    // clang-format on
  });
}

}  // namespace lemmacheck
