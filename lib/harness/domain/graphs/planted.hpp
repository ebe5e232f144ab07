#pragma once

#include "harness/domain/generator.hpp"
#include "harness/domain/sizes.hpp"

// A graph from a file takes the place of G, with one of its largest cliques as K.
namespace lemmacheck::gen {

// k is uniform between low·√n and high·√n, and then held to 1 ≤ k < n.
struct CliqueSizes {
  double low = 0.5;
  double high = 4;
};

// (G, K): K is a clique of G with 1 ≤ k < n. Draws are from the planted model, with shuffled
// labels.
Generator<std::tuple<Graph, VertexSet>> planted_clique(Sizes sizes, CliqueSizes clique_sizes = {});

// (G, K, deletions): also the edges that a monotone adversary deletes, in order. It is one of the
// named adversaries, or deletes any share of the permitted edges, or all edges at some vertices.
Generator<std::tuple<Graph, VertexSet, std::vector<Edge>>> attacked_clique(
    Sizes sizes, CliqueSizes clique_sizes = {});

}  // namespace lemmacheck::gen
