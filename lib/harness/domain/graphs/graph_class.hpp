#pragma once

#include <string>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {

struct GraphClass {
  bool connected = false;
  bool bipartite = false;
  bool regular = false;
  int min_girth = 3;  // kInfiniteLength for forests

  // As in "connected bipartite graphs".
  std::string name() const;
  bool contains(const Graph& graph) const;
  // From random models and the classical families, with shuffled labels. Throws GaveUp if it finds
  // no member of this order.
  Graph draw(int order, Random& random) const;
};

}  // namespace lemmacheck
