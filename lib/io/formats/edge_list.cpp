#include "io/formats/edge_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "io/formats/cells.hpp"
#include "io/formats/vertex_names.hpp"

namespace lemmacheck::io {
namespace {

struct Columns {
  std::size_t stream = 0;
  std::size_t target = 1;
  std::optional<std::size_t> weight = std::nullopt;
};

// "From Node ID" and "from_node_id" are both "fromnodeid".
std::string plain_head(std::string_view cell) {
  std::string head = lower_case(cell);
  std::erase_if(head, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '.'; });
  return head;
}

std::optional<std::size_t> find_column(const Words& row, std::string_view name) {
  const auto found = std::ranges::find_if(row, [&](std::string_view cell) {
    const std::string head = plain_head(cell);
    return head.starts_with(name) &&
           is_one_of(head.substr(name.size()), {"", "id", "node", "nodeid", "vertex", "name"});
  });
  if (found == row.end()) return std::nullopt;
  return found - row.begin();
}

std::optional<Columns> named_columns(const Words& row) {
  using Heads = std::pair<std::string_view, std::string_view>;
  for (const auto& [from, to] :
       {Heads{"source", "target"}, Heads{"source", "destination"}, Heads{"from", "to"},
        Heads{"src", "dst"}, Heads{"src", "dest"}, Heads{"start", "end"}, Heads{"tail", "head"},
        Heads{"node1", "node2"}, Heads{"nodea", "nodeb"}, Heads{"vertex1", "vertex2"},
        Heads{"id1", "id2"}}) {
    const auto stream = find_column(row, from);
    const auto target = find_column(row, to);
    if (stream && target) return Columns{*stream, *target, find_column(row, "weight")};
  }
  return std::nullopt;
}

// The first two columns, or the next two after the unnamed index that pandas and R write.
Columns leading_columns(const Table& table) {
  const std::size_t first = table.first_row()[0].empty() ? 1 : 0;
  const auto width = static_cast<std::size_t>(table.width());
  if (width < first + 2) table.fail_at_first_row("an edge needs two vertices on its line");
  return {first, first + 1, width == first + 3 ? std::optional(first + 2) : std::nullopt};
}

// A header's words are not vertices. A row of names that never return could be either.
bool has_header(const Table& table, const Columns& columns, bool is_stated) {
  const Words& first = table.first_row();
  if (first[0].empty()) return true;
  const std::array ends{first[columns.stream], first[columns.target]};
  if (parse_integer(ends[0]) || parse_integer(ends[1])) return false;

  bool returns = false;
  bool are_numbers_below = table.height() > 1;
  table.for_each_row(1, [&](const Words& row) {
    if (row == first) return;
    for (const std::string_view vertex : {row[columns.stream], row[columns.target]}) {
      returns |= vertex == ends[0] || vertex == ends[1];
      are_numbers_below = are_numbers_below && parse_integer(vertex);
    }
  });
  if (returns) return false;
  if (named_columns(first) || are_numbers_below) return true;
  if (columns.weight && parse_entry(table.top().back()[*columns.weight])) {
    return !parse_entry(first[*columns.weight]);
  }
  if (!is_stated) {
    table.fail_at_first_row(fmt::format(
        "{} and {} could be column heads or an edge; start the line with # if they are heads, or "
        "give --format edges",
        quoted(ends[0]), quoted(ends[1])));
  }
  return false;
}

void require_plain_weight(const TextStream& stream, std::string_view cell, bool may_be_text) {
  const std::optional<double> weight = parse_entry(cell);
  if (weight == 0.0 || (!weight && !cell.empty() && !may_be_text)) {
    stream.fail(fmt::format("{}; give --format edges if every line starts with an edge",
                            weight ? "a pair of weight 0 may or may not be an edge"
                                   : quoted(cell) + " is not a weight"));
  }
}

}  // namespace

bool names_edge_columns(const Words& row) { return named_columns(row).has_value(); }

LabelledGraph read_edge_list(const Table& table, bool is_stated, int max_order) {
  const Words& first = table.first_row();
  table.require_full_width(first, table.first_line());
  const std::optional<Columns> named = named_columns(first);
  const bool is_headed = has_header(table, named ? *named : leading_columns(table), is_stated);
  const Columns columns = named && is_headed ? *named : leading_columns(table);

  const bool has_text_for_weights =
      is_headed && columns.weight && !parse_entry(table.top().back()[*columns.weight]);

  VertexNames vertices(table.stream(), max_order);
  std::vector<Edge> edges;
  edges.reserve(table.height());
  table.for_each_row(0, [&](const Words& row) {
    if (is_headed && row == first) return;  // Joined files repeat it.
    if (columns.weight && !is_stated) {
      require_plain_weight(table.stream(), row[*columns.weight], has_text_for_weights);
    }
    const int u = vertices.index_of(row[columns.stream], 0);
    edges.emplace_back(u, vertices.index_of(row[columns.target], 1));
  });
  if (edges.empty()) table.stream().fail_as_empty();
  if (!is_stated) vertices.require_plausible();
  return vertices.to_graph(edges, table.first_line());
}

LabelledGraph read_counted_edges(const Table& table, int max_order) {
  const TextStream& stream = table.stream();
  int first_vertex = 1;
  int order = 0;
  table.for_each_row(0, [&](const Words& row) {
    if (row.size() < 2 || row.size() > (order == 0 ? 2 : 3)) {
      stream.fail(order == 0 ? "expected 'VERTICES EDGES'" : "expected 'VERTEX VERTEX [WEIGHT]'");
    }
    if (order == 0) {
      order = stream.order_in(row[0], max_order);
      if (stream.count_in(row[1]) == table.height() - 1) return;
      stream.fail(fmt::format("this line announces {} edges, but there are {}", row[1],
                              table.height() - 1));
    }
    if (parse_integer(row[0]) == 0 || parse_integer(row[1]) == 0) first_vertex = 0;
  });
  Graph graph(order);
  table.for_each_row(1, [&](const Words& row) {
    const int u = stream.vertex_in(row[0], order, first_vertex);
    const int v = stream.vertex_in(row[1], order, first_vertex);
    if (u != v) graph.add_edge(u, v);
  });
  return {std::move(graph), VertexLabels(first_vertex), table.first_line()};
}

}  // namespace lemmacheck::io
