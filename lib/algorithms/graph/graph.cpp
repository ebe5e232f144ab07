#include "algorithms/graph/graph.hpp"

#include <fmt/core.h>
#include <sys/mman.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <stdexcept>

#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {
namespace {

Graph::Word bit(int v) { return Graph::Word{1} << (v % Graph::kWordBits); }

// Work on a large graph strides across its rows, and so across many small pages. This is only a
// hint.
void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
  const std::size_t page = 2 << 20;
  if (std::align(page, page, memory, bytes)) madvise(memory, bytes / page * page, MADV_HUGEPAGE);
#endif
}

// The set as a row of the graph.
std::vector<Graph::Word> as_row(const Graph& graph, const VertexSet& vertices) {
  std::vector<Graph::Word> row(graph.words_per_row());
  for (const int v : vertices) {
    graph.require_vertex(v);
    row[v / Graph::kWordBits] |= bit(v);
  }
  return row;
}

}  // namespace

Graph::Graph(int order) : order_(order) {
  add_cost(50 + std::int64_t{order} * order / 2);
  if (order < 0 || order > kMaxOrder) {
    throw std::invalid_argument(
        fmt::format("a graph has from 0 to {} vertices, not {}", kMaxOrder, order));
  }
  bits_.reserve(offset(order));
  prefer_huge_pages(bits_.data(), offset(order) * sizeof(Word));
  bits_.resize(offset(order));
}

Graph::Graph(int order, const std::vector<Edge>& edges) : Graph(order) {
  for (const auto& [u, v] : edges) add_edge(u, v);
}

void Graph::throw_no_vertex(int v) const {
  throw std::out_of_range(
      fmt::format("there is no vertex {} in a graph of {} vertices, counted from 0", v, order_));
}

int Graph::degree(int v) const {
  add_cost(2 + words_per_row());
  int count = 0;
  for (const Word word : row(v)) count += std::popcount(word);
  return count;
}

std::int64_t Graph::edge_count() const {
  add_cost(std::ssize(bits_));
  std::int64_t ends = 0;
  for (const Word word : bits_) ends += std::popcount(word);
  return ends / 2;
}

void Graph::set_edge(int u, int v, bool present) {
  add_cost(4);
  if (u == v) throw std::invalid_argument(fmt::format("a loop at vertex {} is not an edge", u));
  if (has_edge(u, v) == present) return;
  bits_[offset(u) + v / kWordBits] ^= bit(v);
  bits_[offset(v) + u / kWordBits] ^= bit(u);
}

std::vector<Edge> Graph::edges() const {
  std::vector<Edge> list;
  list.reserve(edge_count());
  for (int u = 0; u < order_; ++u) {
    for_each_neighbour(u, [&](int v) {
      if (u < v) list.emplace_back(u, v);
    });
  }
  add_cost(50 + 12 * std::ssize(list));
  return list;
}

VertexSet Graph::neighbours(int v) const {
  VertexSet list;
  for_each_neighbour(v, [&](int u) { list.push_back(u); });
  return list;
}

Graph complement(const Graph& graph) {
  const int n = graph.order();
  Graph result(n);
  for (int v = 0; v < n; ++v) {
    const auto row = result.mutable_row(v);
    std::ranges::transform(graph.row(v), row.begin(), [](Graph::Word word) { return ~word; });
    row[v / Graph::kWordBits] ^= bit(v);
    if (n % Graph::kWordBits != 0) row.back() &= bit(n) - 1;
  }
  return result;
}

Graph induced_subgraph(const Graph& graph, const std::vector<int>& vertices) {
  Graph result(static_cast<int>(vertices.size()));
  std::vector<int> position(graph.order(), -1);
  for (int i = 0; i < result.order(); ++i) position.at(vertices[i]) = i;
  for (int i = 0; i < result.order(); ++i) {
    const auto row = result.mutable_row(i);
    graph.for_each_neighbour(vertices[i], [&](int v) {
      if (position[v] >= 0) row[position[v] / Graph::kWordBits] |= bit(position[v]);
    });
  }
  return result;
}

Graph without_edges(Graph graph, std::span<const Edge> edges) {
  for (const auto& [u, v] : edges) graph.remove_edge(u, v);
  return graph;
}

Graph without_vertex(const Graph& graph, int v) {
  return induced_subgraph(graph, outside({v}, graph.order()));
}

Graph disjoint_union(const Graph& a, const Graph& b) {
  Graph result(a.order() + b.order());
  for (int v = 0; v < a.order(); ++v) std::ranges::copy(a.row(v), result.mutable_row(v).begin());
  for (const auto& [u, v] : b.edges()) result.add_edge(a.order() + u, a.order() + v);
  return result;
}

bool is_clique(const Graph& graph, const VertexSet& vertices) {
  const auto members = as_row(graph, vertices);
  return std::ranges::all_of(vertices, [&](int v) {
    const auto row = graph.row(v);
    for (int w = 0; w < graph.words_per_row(); ++w) {
      if ((members[w] & ~row[w]) != (w == v / Graph::kWordBits ? bit(v) : 0)) return false;
    }
    return true;
  });
}

VertexSet outside(const VertexSet& vertices, int order) {
  std::vector<bool> inside(order);
  for (const int v : vertices) inside.at(v) = true;
  VertexSet rest;
  for (int v = 0; v < order; ++v) {
    if (!inside[v]) rest.push_back(v);
  }
  return rest;
}

void add_clique(Graph& graph, const VertexSet& vertices) {
  const auto members = as_row(graph, vertices);
  for (const int v : vertices) {
    const auto row = graph.mutable_row(v);
    std::ranges::transform(row, members, row.begin(), std::bit_or());
    row[v / Graph::kWordBits] ^= bit(v);
  }
}

void remove_edges_between(Graph& graph, const VertexSet& a, const VertexSet& b) {
  const auto remove = [&](const VertexSet& from, const std::vector<Graph::Word>& to) {
    for (const int v : from) {
      const auto row = graph.mutable_row(v);
      for (std::size_t w = 0; w < row.size(); ++w) row[w] &= ~to[w];
    }
  };
  const auto a_row = as_row(graph, a);
  remove(a, as_row(graph, b));
  remove(b, a_row);
}

}  // namespace lemmacheck
