#pragma once

#include <optional>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck::io {

// The places of a square matrix's nonzero entries. They are the edges of a graph if they are
// symmetric or all in one triangle. The diagonal does not count.
class MatrixPattern {
 public:
  explicit MatrixPattern(int order) : rows_(order) {}

  void mark(int row, int column);
  // A nonzero entry whose mirror image is zero, if that keeps the pattern from being a graph.
  std::optional<Edge> asymmetry() const;
  // Has an edge where either of its two entries is nonzero.
  Graph to_graph() &&;

 private:
  Graph rows_;  // not yet symmetric
  bool has_upper_ = false;
  bool has_lower_ = false;
};

}  // namespace lemmacheck::io
