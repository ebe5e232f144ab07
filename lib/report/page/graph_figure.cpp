#include <algorithm>
#include <set>

#include "report/page/figures.hpp"
#include "report/page/layout.hpp"
#include "report/page/svg.hpp"

namespace lemmacheck::figures {
namespace {

constexpr int kMostVerticesDrawn = 120;
constexpr int kMostEdgesDrawn = 300;
constexpr int kMostVerticesNumbered = 24;

std::vector<int> marked_first(const VertexSet& marked, int order) {
  std::vector<int> vertices = marked;
  std::ranges::copy(outside(marked, order), std::back_inserter(vertices));
  return vertices;
}

// Of a large graph, only as many evenly spaced vertices as a picture can tell apart.
std::string adjacency_picture(const Graph& graph, const VertexSet& marked) {
  constexpr std::int64_t kMostSampled = 400;
  const std::vector<int> vertices = marked_first(marked, graph.order());
  const std::int64_t size = std::min(kMostSampled, std::ssize(vertices));
  const auto sampled = [&](std::int64_t i) { return vertices[i * std::ssize(vertices) / size]; };
  Eigen::MatrixXd entries(size, size);
  for (std::int64_t i = 0; i < size; ++i) {
    for (std::int64_t j = 0; j < size; ++j)
      entries(i, j) = graph.has_edge(sampled(i), sampled(j)) ? 1 : 0;
  }
  return heat_map(entries);
}

}  // namespace

bool is_drawable(const Graph& graph) {
  return graph.order() <= kMostVerticesDrawn && graph.edge_count() <= kMostEdgesDrawn;
}

std::string graph(const Graph& graph, const VertexSet& marked,
                  const std::vector<Edge>& marked_pairs) {
  if (!is_drawable(graph)) return adjacency_picture(graph, marked);
  const int n = graph.order();
  const bool is_numbered = n <= kMostVerticesNumbered;
  const double side = std::clamp(60.0 + 20 * n, 80.0, 300.0);
  const double radius = is_numbered ? 9 : 3.5;
  // Springs would pull a dense graph, or a marked clique, into a knot.
  const bool is_dense =
      graph.edge_count() > 2 * n && (!marked.empty() || 4 * graph.edge_count() > n * n);
  std::vector<Position> at =
      is_dense ? circular_layout(marked_first(marked, n)) : stress_layout(graph);
  for (Position& position : at) position = position * (side / 2 - 12) + Position(side, side) / 2.0;

  Svg svg(side, side, fmt::format("A graph with {} vertices and {} edges", n, graph.edge_count()));
  const auto is_marked = [&](int v) { return std::ranges::binary_search(marked, v); };
  const auto join = [&](std::string_view style, int u, int v) {
    svg.line(style, at[u].real(), at[u].imag(), at[v].real(), at[v].imag());
  };
  std::set<Edge> pairs;
  for (const auto& [u, v] : marked_pairs) pairs.emplace(std::min(u, v), std::max(u, v));
  for (const auto& [u, v] : graph.edges()) {
    if (!pairs.contains({u, v})) join(is_marked(u) && is_marked(v) ? "edge inner" : "edge", u, v);
  }
  for (const auto& [u, v] : pairs) {
    if (graph.has_edge(u, v)) join("edge listed", u, v);
  }
  for (int v = 0; v < n; ++v) {
    svg.add(R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"/>)",
            is_marked(v) ? "vertex marked" : "vertex", at[v].real(), at[v].imag(), radius);
    if (is_numbered)
      svg.label(is_marked(v) ? "number marked" : "number", at[v].real(), at[v].imag(),
                std::to_string(v));
  }
  return svg.finish();
}

}  // namespace lemmacheck::figures
