#include "io/formats/matrix_pattern.hpp"

#include <utility>

namespace lemmacheck::io {

void MatrixPattern::mark(int row, int column) {
  if (row == column) return;
  rows_.mutable_row(row)[column / Graph::kWordBits] |= Graph::Word{1} << column % Graph::kWordBits;
  (row < column ? has_upper_ : has_lower_) = true;
}

std::optional<Edge> MatrixPattern::asymmetry() const {
  if (!has_upper_ || !has_lower_) return std::nullopt;
  std::optional<Edge> entry;
  for (int row = 0; row < rows_.order() && !entry; ++row) {
    rows_.for_each_neighbour(row, [&](int column) {
      if (!entry && !rows_.has_edge(column, row)) entry = {row, column};
    });
  }
  return entry;
}

Graph MatrixPattern::to_graph() && {
  for (int u = 0; u < rows_.order(); ++u) rows_.for_each_neighbour(u, [&](int v) { mark(v, u); });
  return std::move(rows_);
}

}  // namespace lemmacheck::io
