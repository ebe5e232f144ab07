#pragma once

#include <optional>
#include <set>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {

// A short description of a graph: an order n, and the differences modulo n that are edges. Many
// extremal graphs are of this kind, Paley's and those of Ramsey theory among them.
class Circulant {
 public:
  static Circulant draw(int max_order, Random& random);
  Circulant moved(Random& random) const;
  // Nothing if it would have more vertices than that.
  std::optional<Graph> graph(int max_order) const;

  bool operator==(const Circulant&) const = default;

 private:
  int order_ = 1;
  std::set<int> steps_;
};

}  // namespace lemmacheck
