#include "io/formats/table_detection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "io/formats/adjacency_matrix.hpp"
#include "io/formats/cells.hpp"
#include "io/formats/edge_list.hpp"
#include "io/formats/matrix_market.hpp"
#include "io/formats/table.hpp"
#include "io/input_error.hpp"

namespace lemmacheck::io {
namespace {

// Whether the rows after the first start with two of the `order` numbers from `first_vertex` on.
bool has_vertices_within(const Table& table, std::int64_t order, int first_vertex) {
  const auto fits = [&](const Words& row) {
    return std::all_of(row.begin(), row.begin() + 2, [&](std::string_view cell) {
      const auto vertex = parse_integer(cell);
      return vertex >= first_vertex && *vertex - first_vertex < order;
    });
  };
  bool all_fit = std::all_of(table.top().begin() + 1, table.top().end(), fits);
  if (all_fit) table.for_each_row(1, [&](const Words& row) { all_fit = all_fit && fits(row); });
  return all_fit;
}

// With two or three columns, the shape of a matrix is also that of a short edge list. Then the
// lower right 2×2 block must be that of an adjacency matrix: zeros and ones, or [0 w; w 0].
bool is_tiny_matrix(const Table& table) {
  const std::int64_t width = table.width();
  if (width < 2 || width > 3 || table.height() < 2 || table.height() > width + 1) return false;
  const Words& upper = table.top()[table.height() - 2];
  const Words& lower = table.top().back();
  if (std::ssize(upper) != width) return false;
  const std::array block{parse_entry(upper[width - 2]), parse_entry(upper[width - 1]),
                         parse_entry(lower[width - 2]), parse_entry(lower[width - 1])};
  return std::ranges::all_of(block, [](auto entry) { return entry == 0.0 || entry == 1.0; }) ||
         (block[0] == 0.0 && block[3] == 0.0 && block[1] == block[2]);
}

// As a matrix is, whose vertices happen to be called "start" and "end": with 0 on its diagonal.
bool is_square_below_header(const Table& table) {
  const std::int64_t label_columns = table.width() - (table.height() - 1);
  if (table.width() < 3 || label_columns < 0 || label_columns > 1) return false;
  return parse_entry(table.top().back()[label_columns + table.top().size() - 2]) == 0.0;
}

// SNAP's files start with a comment such as "# Nodes: 9 Edges: 20".
void require_announced_rows(TextStream& stream, const Table& table) {
  Words words;
  for (stream.rewind(); stream.line() + 1 < table.first_line();) {
    split_words(stream.next_line().value(), words);
    if (words.size() == 5 && words[1] == "Nodes:" && words[3] == "Edges:" &&
        parse_integer(words[4]) > table.height()) {
      stream.fail(
          fmt::format("the input is truncated: this line announces {} edges, but there are {}; "
                      "give --format edges if that is intended",
                      words[4], table.height()));
    }
  }
}

bool is_edge_list(const Table& table, int max_order) {
  try {
    read_edge_list(table, false, max_order);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

GraphFormat detect_narrow(const Table& table) {
  const Words& first = table.first_row();
  if (is_matrix_market_size(first) &&
      (table.width() == 2 || has_vertices_within(table, *parse_integer(first[0]), 1))) {
    return GraphFormat::kMatrixMarket;
  }
  if (first.size() == 2 && parse_integer(first[0]) > 0 && parse_integer(first[1]) > 0) {
    if (table.width() == 3) return GraphFormat::kCountedEdges;
    const std::int64_t order = *parse_integer(first[0]);
    if (parse_integer(first[1]) == table.height() - 1 &&
        (has_vertices_within(table, order, 0) || has_vertices_within(table, order, 1))) {
      table.fail_at_first_row(
          "this line is ambiguous: it could be an edge, or the numbers of vertices and edges; give "
          "--format edges or --format counted-edges");
    }
  }
  return GraphFormat::kEdges;
}

GraphFormat detect(const Table& table, int max_order) {
  const Words& first = table.first_row();
  if (names_edge_columns(first) && !is_square_below_header(table)) return GraphFormat::kEdges;
  if (table.width() == 1) {
    if (table.height() == 1 && parse_entry(first[0]) == 0.0) return GraphFormat::kMatrix;
    table.fail_at_first_row("the format is not recognised: " + quoted(first[0]) +
                            " is not DIMACS, graph6, Matrix Market, an edge or a row of a matrix");
  }
  if (is_tiny_matrix(table)) {
    if (is_edge_list(table, max_order)) {
      table.fail_at_first_row(
          "the table is ambiguous: it could be an adjacency matrix or an edge list; give --format "
          "matrix or --format edges");
    }
    return GraphFormat::kMatrix;
  }
  if (table.width() <= 3) return detect_narrow(table);
  const bool is_indexed_edges = first[0].empty() && table.width() == 4 && table.height() > 4;
  return is_indexed_edges ? GraphFormat::kEdges : GraphFormat::kMatrix;
}

}  // namespace

LabelledGraph read_table(TextStream& stream, GraphFormat format, int max_order) {
  const Table table(stream);
  const bool is_stated = format != GraphFormat::kDetect;
  if (!is_stated) require_announced_rows(stream, table);
  switch (is_stated ? format : detect(table, max_order)) {
    case GraphFormat::kMatrixMarket:
      stream.rewind();
      return read_matrix_market(stream, max_order);
    case GraphFormat::kMatrix:
      return read_adjacency_matrix(table, is_stated, max_order);
    case GraphFormat::kCountedEdges:
      return read_counted_edges(table, max_order);
    default:
      return read_edge_list(table, is_stated, max_order);
  }
}

}  // namespace lemmacheck::io
