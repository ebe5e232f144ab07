#include "io/formats/adjacency_matrix.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <span>
#include <utility>

#include "io/formats/cells.hpp"
#include "io/formats/matrix_pattern.hpp"

namespace lemmacheck::io {
namespace {

using Cells = std::span<const std::string_view>;

struct Layout {
  bool has_header;
  bool has_row_labels;
  std::int64_t order;
};

// Whether the cells are 0, 1, 2, … or 1, 2, 3, …
bool counts_up(Cells cells) {
  std::int64_t next = !cells.empty() && parse_integer(cells[0]) == 0 ? 0 : 1;
  return std::ranges::all_of(cells, [&](auto cell) { return parse_integer(cell) == next++; });
}

bool are_names(Cells cells) {
  return std::ranges::none_of(cells, [](auto cell) { return parse_entry(cell).has_value(); });
}

// Two different numbers could well be entries.
bool are_labels(Cells cells) {
  return are_names(cells) ||
         (cells.size() > 2 && std::set(cells.begin(), cells.end()).size() == cells.size());
}

Layout find_layout(const Table& table) {
  const Words& first = table.first_row();
  const std::int64_t width = table.width();
  Words first_column;
  for (const Words& row : table.top()) first_column.push_back(row[0]);

  const Cells heads = Cells(first).subspan(1);
  const bool has_corner = !parse_entry(first[0]) && table.height() == width && width > 1 &&
                          (are_labels(heads) || counts_up(heads));
  // Otherwise a matrix that has lost its last row would seem to have labels.
  const bool starts_with_labels = are_names(first_column) || (width > 3 && counts_up(first_column));
  Layout layout{false, false, width};
  if (std::ssize(first) + 1 == width || first[0].empty() || has_corner) {
    layout = {true, true, width - 1};
  } else if (table.height() == width + 1 && are_labels(first)) {
    layout = {true, false, width};
  } else if (table.height() + 1 == width && starts_with_labels) {
    layout = {false, true, width - 1};
  }
  if (std::ssize(first) + 1 != width) table.require_full_width(first, table.first_line());
  const std::int64_t rows = table.height() - (layout.has_header ? 1 : 0);
  if (rows != layout.order || rows == 0) {
    table.fail_at_first_row(fmt::format(
        "the matrix is {}not square: it has {} rows and {} columns (if the first two columns are "
        "edges, give --format edges)",
        rows < layout.order ? "truncated or " : "", rows, layout.order));
  }
  return layout;
}

// Where rows and columns both have labels, they agree, or the rows are merely counted.
VertexLabels choose_labels(const Table& table, Cells columns, Cells rows,
                           const std::vector<std::int64_t>& lines) {
  if (columns.empty() && rows.empty()) return VertexLabels(1);
  std::vector<std::string> labels;
  std::set<std::string> distinct;
  for (const std::string_view cell : columns.empty() ? rows : columns) {
    const std::int64_t line = columns.empty() ? lines[labels.size()] : table.first_line();
    labels.push_back(label_in(cell));
    if (cell.empty()) table.stream().fail_at(line, "a label is missing");
    if (!distinct.insert(label_key(cell)).second) {
      table.stream().fail_at(line, fmt::format("the label {} occurs twice", quoted(cell)));
    }
  }
  if (!counts_up(rows) || parse_number(labels[0])) {
    for (std::size_t v = 0; v < rows.size(); ++v) {
      if (columns.empty() || label_key(rows[v]) == label_key(columns[v])) continue;
      table.stream().fail_at(lines[v], fmt::format("row {0} is labelled {1}, but column {0} is {2}",
                                                   v + 1, quoted(rows[v]), quoted(labels[v])));
    }
  }
  return VertexLabels(std::move(labels));
}

bool is_edge(const TextStream& stream, std::string_view cell, bool is_stated) {
  const std::optional<double> entry = parse_entry(cell);
  if (!entry) stream.fail(fmt::format("the entry {} is not a finite number", quoted(cell)));
  if (*entry < 0 && !is_stated) {
    stream.fail(
        fmt::format("the entry {} may or may not be an edge; give --format matrix if every "
                    "nonzero entry is one",
                    quoted(cell)));
  }
  return *entry != 0;
}

}  // namespace

LabelledGraph read_adjacency_matrix(const Table& table, bool is_stated, int max_order) {
  const TextStream& stream = table.stream();
  const Layout layout = find_layout(table);
  if (layout.order > max_order) table.fail_at_first_row(too_many_vertices(layout.order, max_order));
  const Cells first = table.first_row();
  if (!is_stated && !layout.has_header && first.size() > 3 && counts_up(first.subspan(1))) {
    table.fail_at_first_row(
        "this row could be labels or entries; leave its first cell empty if it is labels, or give "
        "--format matrix");
  }

  const auto order = static_cast<int>(layout.order);
  MatrixPattern pattern(order);
  Words row_labels;
  std::vector<std::int64_t> lines;
  table.for_each_row(layout.has_header ? 1 : 0, [&](const Words& row) {
    const Cells entries = Cells(row).last(order);
    for (int column = 0; column < order; ++column) {
      // Only labels on both sides keep an empty row or column in its place.
      if (entries[column].empty() && layout.has_header && layout.has_row_labels) continue;
      if (is_edge(stream, entries[column], is_stated)) {
        pattern.mark(static_cast<int>(lines.size()), column);
      }
    }
    if (layout.has_row_labels) row_labels.push_back(row[0]);
    lines.push_back(stream.line());
  });

  VertexLabels labels =
      choose_labels(table, first.last(layout.has_header ? order : 0), row_labels, lines);
  if (const std::optional<Edge> entry = pattern.asymmetry()) {
    stream.fail_at(lines[entry->first],
                   fmt::format("the matrix is not symmetric: entry ({0}, {1}) is nonzero but "
                               "({1}, {0}) is zero, so it is a directed graph",
                               labels[entry->first], labels[entry->second]));
  }
  return {std::move(pattern).to_graph(), std::move(labels), table.first_line()};
}

}  // namespace lemmacheck::io
