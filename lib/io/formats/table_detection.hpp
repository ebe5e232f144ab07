#pragma once

#include "io/formats/text_stream.hpp"
#include "io/graph_format.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// Reads rows of cells as edges, counted edges or a matrix: as `format` says or, with kDetect, as
// their shape does. A table that fits two of them is refused.
LabelledGraph read_table(TextStream& stream, GraphFormat format, int max_order);

}  // namespace lemmacheck::io
