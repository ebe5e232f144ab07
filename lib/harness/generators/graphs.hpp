#pragma once

#include "harness/generators/generator.hpp"
#include "harness/generators/graph_class.hpp"
#include "harness/generators/sizes.hpp"

namespace lemmacheck::gen {

inline constexpr Sizes kGraphSizes = {1, 16, 300};

Generator<Graph> graph_in(GraphClass graph_class, Sizes sizes = kGraphSizes);

Generator<Graph> graph(Sizes sizes = kGraphSizes);
Generator<Graph> connected_graph(Sizes sizes = kGraphSizes);
Generator<Graph> tree(Sizes sizes = kGraphSizes);
Generator<Graph> bipartite_graph(Sizes sizes = kGraphSizes);
Generator<Graph> regular_graph(Sizes sizes = kGraphSizes);

}  // namespace lemmacheck::gen
