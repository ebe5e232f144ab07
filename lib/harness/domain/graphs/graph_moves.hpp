#pragma once

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

// Small changes to a graph. They know of no class: the caller rejects what leaves its own.
namespace lemmacheck {

// Turns edges ab and cd into ac and bd, where it can. Degrees stay as they are.
void switch_edges(Graph& graph, Random& random);

// On the same vertices: flips, moves or switches edges, or makes a vertex a twin or a leaf.
Graph moved_graph(Graph graph, Random& random);

// With a new last vertex: a leaf or a twin of the model, or on one of its edges.
Graph grown_graph(const Graph& graph, int model, Random& random);

Graph with_pendant_path(const Graph& graph, int root, int length);

// Without v, whose other neighbours become u's.
Graph contracted(Graph graph, int u, int v);

}  // namespace lemmacheck
