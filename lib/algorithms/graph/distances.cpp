#include "algorithms/graph/distances.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "algorithms/graph/twins.hpp"
#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {
namespace {

// Breadth-first search that takes a word of new neighbours at a time. Successive calls of reach()
// share the vertices already seen.
class Traversal {
 public:
  explicit Traversal(const Graph& graph)
      : graph_(graph), seen_(graph.words_per_row()), depth_(graph.order(), kInfiniteLength) {}

  // The source's component, nearest first.
  std::vector<int> reach(int source) {
    add_cost(100 + std::int64_t{graph_.order()} * (6 + 2 * graph_.words_per_row()));
    std::vector<int> queue = {source};
    queue.reserve(graph_.order());
    depth_.at(source) = 0;
    seen_[source / Graph::kWordBits] |= Graph::Word{1} << (source % Graph::kWordBits);
    for (std::size_t head = 0; head < queue.size(); ++head) {
      const int u = queue[head];
      const auto row = graph_.row(u);
      for (int w = 0; w < graph_.words_per_row(); ++w) {
        for (Graph::Word fresh = row[w] & ~seen_[w]; fresh != 0; fresh &= fresh - 1) {
          queue.push_back(w * Graph::kWordBits + std::countr_zero(fresh));
          depth_[queue.back()] = depth_[u] + 1;
        }
        seen_[w] |= row[w];
      }
    }
    return queue;
  }

  std::vector<VertexSet> reach_all() {
    std::vector<VertexSet> components;
    for (int v = 0; v < graph_.order(); ++v) {
      if (depth_[v] == kInfiniteLength) components.push_back(reach(v));
    }
    return components;
  }

  const std::vector<int>& depth() const { return depth_; }

 private:
  const Graph& graph_;
  std::vector<Graph::Word> seen_;
  std::vector<int> depth_;
};

// summary(distances from v) for each v. Twins have the same distances, in another order.
std::vector<int> summarise_distances(const Graph& graph, int (*summary)(const std::vector<int>&)) {
  require_connected(graph);
  std::vector<int> summaries(graph.order());
  for (const VertexSet& twins : twin_classes(graph)) {
    const int value = summary(distances_from(graph, twins.front()));
    for (const int v : twins) summaries[v] = value;
  }
  return summaries;
}

}  // namespace

void require_connected(const Graph& graph) {
  if (!is_connected(graph)) {
    throw std::invalid_argument(
        "distances need a connected graph: use gen::connected_graph(), or assume(is_connected(g))");
  }
}

std::vector<int> distances_from(const Graph& graph, int source) {
  Traversal traversal(graph);
  traversal.reach(source);
  return traversal.depth();
}

std::vector<int> transmissions(const Graph& graph) {
  return summarise_distances(
      graph, [](const std::vector<int>& d) { return std::reduce(d.begin(), d.end()); });
}

int diameter(const Graph& graph) {
  return std::ranges::max(
      summarise_distances(graph, [](const std::vector<int>& d) { return std::ranges::max(d); }));
}

Length girth(const Graph& graph) {
  // Seen from one of its vertices, a shortest cycle ends in an edge within a level, or in a vertex
  // with two neighbours on the level before.
  int shortest = kInfiniteLength;
  for (int source = 0; source < graph.order() && shortest > 3; ++source) {
    if (graph.degree(source) < 2) continue;
    Traversal traversal(graph);
    const std::vector<int>& depth = traversal.depth();
    for (const int v : traversal.reach(source)) {
      if (2 * depth[v] >= shortest) break;
      int parents = 0;
      graph.for_each_neighbour(v, [&](int u) {
        if (depth[u] == depth[v]) shortest = std::min(shortest, 2 * depth[v] + 1);
        if (depth[u] < depth[v] && ++parents == 2) shortest = 2 * depth[v];
      });
    }
  }
  return shortest;
}

std::vector<VertexSet> connected_components(const Graph& graph) {
  std::vector<VertexSet> components = Traversal(graph).reach_all();
  for (VertexSet& component : components) std::ranges::sort(component);
  return components;
}

bool is_connected(const Graph& graph) {
  return graph.order() > 0 && std::ssize(Traversal(graph).reach(0)) == graph.order();
}

bool is_tree(const Graph& graph) {
  return graph.edge_count() == graph.order() - 1 && is_connected(graph);
}

bool is_bipartite(const Graph& graph) {
  Traversal traversal(graph);
  traversal.reach_all();
  return std::ranges::none_of(graph.edges(), [&](const Edge& edge) {
    return traversal.depth()[edge.first] == traversal.depth()[edge.second];
  });
}

}  // namespace lemmacheck
