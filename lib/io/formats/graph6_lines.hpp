#pragma once

#include <optional>
#include <string_view>

#include "io/formats/text_stream.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// Whether the line is a graph, a ">>graph6<<" header, or the head of a table's graph6 column.
bool starts_graph6_lines(std::string_view line);

// A file with one graph6 or sparse6 text on each line.
class Graph6Lines {
 public:
  Graph6Lines(TextStream& stream, int max_order);

  std::optional<LabelledGraph> next(TextStream& stream);

 private:
  int max_order_;
  bool above_first_graph_ = true;
  bool has_more_columns_ = false;
};

}  // namespace lemmacheck::io
