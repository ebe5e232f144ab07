#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace lemmacheck {

using Edge = std::pair<int, int>;
// Distinct vertices in ascending order.
using VertexSet = std::vector<int>;

// A simple undirected graph on the vertices 0, …, n − 1, stored as n rows of n bits.
// A vertex out of range throws std::out_of_range.
class Graph {
 public:
  using Word = std::uint64_t;
  static constexpr int kWordBits = 64;
  // The rows of this many vertices take 5 GB.
  static constexpr int kMaxOrder = 200'000;

  Graph() = default;
  explicit Graph(int order);
  Graph(int order, const std::vector<Edge>& edges);

  // The number of vertices.
  int order() const { return order_; }
  void require_vertex(int v) const {
    if (v < 0 || v >= order_) throw_no_vertex(v);
  }
  std::int64_t edge_count() const;
  int degree(int v) const;
  bool has_edge(int u, int v) const {
    require_vertex(v);
    return (row(u)[v / kWordBits] >> (v % kWordBits) & 1) != 0;
  }
  // A loop throws std::invalid_argument.
  void set_edge(int u, int v, bool present);
  void add_edge(int u, int v) { set_edge(u, v, true); }
  void remove_edge(int u, int v) { set_edge(u, v, false); }

  // Each as (u, v) with u < v, in lexicographic order.
  std::vector<Edge> edges() const;
  VertexSet neighbours(int v) const;
  template <class Visit>
  void for_each_neighbour(int v, Visit visit) const {
    int first = 0;
    for (Word word : row(v)) {
      for (; word != 0; word &= word - 1) visit(first + std::countr_zero(word));
      first += kWordBits;
    }
  }

  // Bit v % 64 of word v / 64 says whether v is a neighbour. Bits past n are zero, and the rows
  // follow each other in memory.
  int words_per_row() const { return (order_ + kWordBits - 1) / kWordBits; }
  std::span<const Word> row(int v) const {
    require_vertex(v);
    return {bits_.data() + offset(v), static_cast<std::size_t>(words_per_row())};
  }
  // For bulk writers, who must leave the rows symmetric and without loops.
  std::span<Word> mutable_row(int v) {
    require_vertex(v);
    return {bits_.data() + offset(v), static_cast<std::size_t>(words_per_row())};
  }

  bool operator==(const Graph&) const = default;

 private:
  std::size_t offset(int v) const { return static_cast<std::size_t>(v) * words_per_row(); }
  [[noreturn]] void throw_no_vertex(int v) const;

  int order_ = 0;
  std::vector<Word> bits_;
};

Graph complement(const Graph& graph);
// Vertex i of the result is vertices[i], so a permutation relabels the graph.
Graph induced_subgraph(const Graph& graph, const std::vector<int>& vertices);
Graph without_edges(Graph graph, std::span<const Edge> edges);
Graph without_vertex(const Graph& graph, int v);
// The vertices of b follow those of a.
Graph disjoint_union(const Graph& a, const Graph& b);
bool is_clique(const Graph& graph, const VertexSet& vertices);
// The vertices of 0, …, order − 1 that are not in the set.
VertexSet outside(const VertexSet& vertices, int order);

// Joins every two of the vertices.
void add_clique(Graph& graph, const VertexSet& vertices);
// Removes every edge with one end in a and the other in b.
void remove_edges_between(Graph& graph, const VertexSet& a, const VertexSet& b);

}  // namespace lemmacheck
