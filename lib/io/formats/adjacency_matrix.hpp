#pragma once

#include "io/formats/table.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// A square table, with or without labels above and to the left. A nonzero entry is an edge.
// Unless `is_stated`, which says that the user named the format, doubtful tables are refused.
LabelledGraph read_adjacency_matrix(const Table& table, bool is_stated, int max_order);

}  // namespace lemmacheck::io
