#pragma once

#include "harness/generators/generator.hpp"
#include "harness/generators/graph_class.hpp"
#include "harness/generators/sizes.hpp"

// Unless their sizes are given, random cases go up to 16 vertices and a long search to 300.
namespace lemmacheck::gen {

Generator<Graph> graph_in(GraphClass graph_class, Sizes sizes = {});

Generator<Graph> graph(Sizes sizes = {});
Generator<Graph> connected_graph(Sizes sizes = {});
Generator<Graph> tree(Sizes sizes = {});
Generator<Graph> bipartite_graph(Sizes sizes = {});
Generator<Graph> regular_graph(Sizes sizes = {});

}  // namespace lemmacheck::gen
