#include "io/formats/graph6_lines.hpp"

#include <utility>

#include "io/formats/words.hpp"
#include "io/graph6.hpp"
#include "io/input_error.hpp"

namespace lemmacheck::io {
namespace {

std::string_view without_header(std::string_view line) {
  for (const std::string_view header : {">>graph6<<", ">>sparse6<<"}) {
    if (line.starts_with(header)) line.remove_prefix(header.size());
  }
  return line;
}

std::string_view first_column(std::string_view line) {
  return without_quotes(line.substr(0, line.find_first_of(" \t,;")));
}

bool is_column_head(std::string_view line) {
  return is_one_of(first_column(line), {"graph6", "sparse6"});
}

// Words, which a damaged graph is not.
bool is_graph6_title(std::string_view line) {
  return line.find(' ') != std::string_view::npos && has_letter(line) &&
         !is_graph6(first_column(line));
}

}  // namespace

bool starts_graph6_lines(std::string_view line) {
  return without_header(line) != line || is_graph6(without_quotes(line)) || is_column_head(line);
}

Graph6Lines::Graph6Lines(TextStream& stream, int max_order) : max_order_(max_order) {
  stream.forget_as_read();
}

std::optional<LabelledGraph> Graph6Lines::next(TextStream& stream) {
  while (const auto line = stream.next_content_line()) {
    const std::string_view text = without_header(*line);
    if (text.empty()) continue;
    if (above_first_graph_) {
      has_more_columns_ |= is_column_head(text);
      if (is_column_head(text) || (!has_more_columns_ && is_graph6_title(text))) continue;
      above_first_graph_ = false;
    }
    Graph graph;
    try {
      graph =
          from_graph6(has_more_columns_ ? first_column(text) : without_quotes(text), max_order_);
    } catch (const InputError& error) {
      stream.fail(error.what());
    }
    if (graph.order() == 0) stream.fail("the graph has no vertices");
    return LabelledGraph{std::move(graph), VertexLabels(0), stream.line()};
  }
  return std::nullopt;
}

}  // namespace lemmacheck::io
