#include "harness/domain/graphs/graph_moves.hpp"

#include "algorithms/graph/families.hpp"

namespace lemmacheck {
namespace {

// v itself if it has none.
int random_neighbour(const Graph& graph, int v, Random& random) {
  const int degree = graph.degree(v);
  int chosen = v;
  int before = degree == 0 ? 0 : random.below(degree);
  graph.for_each_neighbour(v, [&](int u) {
    if (before-- == 0) chosen = u;
  });
  return chosen;
}

void set_unless_loop(Graph& graph, int u, int v, bool present) {
  if (u != v) graph.set_edge(u, v, present);
}

void isolate(Graph& graph, int v) {
  for (const int u : graph.neighbours(v)) graph.remove_edge(u, v);
}

void copy_neighbours(Graph& graph, int from, int to) {
  for (const int u : graph.neighbours(from)) set_unless_loop(graph, u, to, true);
}

}  // namespace

void switch_edges(Graph& graph, Random& random) {
  const int a = random.below(graph.order());
  const int b = random_neighbour(graph, a, random);
  const int c = random.below(graph.order());
  const int d = random_neighbour(graph, c, random);
  if (a == b || c == d || a == c || b == d || graph.has_edge(a, c) || graph.has_edge(b, d)) return;
  graph.remove_edge(a, b);
  graph.remove_edge(c, d);
  graph.add_edge(a, c);
  graph.add_edge(b, d);
}

Graph moved_graph(Graph graph, Random& random) {
  enum Move { kFlip, kRemove, kTurn, kSlide, kRelocate, kSwitch, kTwin, kLeaf, kMoves };
  const int u = random.below(graph.order());
  const int v = random.below(graph.order());
  const int neighbour = random_neighbour(graph, u, random);
  const int move = random.below(kMoves);
  if (move >= kRemove && move <= kRelocate) set_unless_loop(graph, u, neighbour, false);
  if (move >= kTwin) isolate(graph, u);
  switch (move) {
    case kFlip:
      set_unless_loop(graph, u, v, !graph.has_edge(u, v));
      break;
    case kTurn:
    case kLeaf:  // A neighbour of a random vertex tends to have a high degree.
      set_unless_loop(graph, u, random.coin() ? v : random_neighbour(graph, v, random), true);
      break;
    case kSlide:
      set_unless_loop(graph, u, random_neighbour(graph, neighbour, random), true);
      break;
    case kRelocate:
      set_unless_loop(graph, v, random.below(graph.order()), true);
      break;
    case kSwitch:
      switch_edges(graph, random);
      break;
    case kTwin:
      copy_neighbours(graph, v, u);
      set_unless_loop(graph, u, v, random.coin(0.3));
      break;
    default:
      break;
  }
  return graph;
}

Graph grown_graph(const Graph& graph, int model, Random& random) {
  const int added = graph.order();
  Graph larger = with_pendant_path(graph, model, 1);
  const double choice = random.uniform();
  if (choice < 0.4) {
    copy_neighbours(larger, model, added);
    larger.set_edge(model, added, random.coin(0.3));
  } else if (choice < 0.7) {
    const int neighbour = random_neighbour(graph, model, random);
    set_unless_loop(larger, model, neighbour, false);
    larger.add_edge(neighbour, added);
  }
  return larger;
}

Graph with_pendant_path(const Graph& graph, int root, int length) {
  Graph larger = disjoint_union(graph, path_graph(length));
  larger.add_edge(root, graph.order());
  return larger;
}

Graph contracted(Graph graph, int u, int v) {
  copy_neighbours(graph, v, u);
  return without_vertex(graph, v);
}

}  // namespace lemmacheck
