#pragma once

#include "harness/domain/generator.hpp"
#include "harness/domain/graphs/graph_class.hpp"
#include "harness/domain/sizes.hpp"

// Unless their sizes are given, random cases go up to 16 vertices and a long search to 300.
namespace lemmacheck::gen {

Generator<Graph> graph_in(GraphClass graph_class, Sizes sizes = {});

Generator<Graph> graph(Sizes sizes = {});
Generator<Graph> connected_graph(Sizes sizes = {});
Generator<Graph> tree(Sizes sizes = {});
Generator<Graph> bipartite_graph(Sizes sizes = {});
Generator<Graph> regular_graph(Sizes sizes = {});

}  // namespace lemmacheck::gen

// So that a property of RapidCheck's can take a graph as a parameter.
template <>
struct rc::Arbitrary<lemmacheck::Graph> {
  static Gen<lemmacheck::Graph> arbitrary() { return lemmacheck::gen::graph(); }
};
