#pragma once

#include "io/formats/table.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// Whether the row has a pair of column heads such as "source" and "target".
bool names_edge_columns(const Words& row);

// One edge to a row. Unless `is_stated`, which says that the user named the format, doubtful
// tables are refused.
LabelledGraph read_edge_list(const Table& table, bool is_stated, int max_order);

// The same below a row "VERTICES EDGES". Vertices count from 1, or from 0 if there is a 0.
LabelledGraph read_counted_edges(const Table& table, int max_order);

}  // namespace lemmacheck::io
