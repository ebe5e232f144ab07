#include "io/formats/dimacs.hpp"

#include <fmt/core.h>

#include <utility>

namespace lemmacheck::io {
namespace {

struct Problem {
  LabelledGraph result;
  std::int64_t edges;
};

bool is_edge_problem(std::string_view kind) {
  return is_one_of(kind, {"edge", "edges", "col", "band", "clq", "clique", "graph"});
}

// Reads up to the line "p edge VERTICES EDGES". Above it, all but an edge is a comment or a title.
Problem read_problem(TextStream& stream, int max_order) {
  Words words;
  while (const auto line = stream.next_content_line()) {
    split_words(*line, words);
    if (is_dimacs_edge(words)) stream.fail("an edge comes before the line 'p edge VERTICES EDGES'");
    if (!is_one_of(words[0], {"p"})) continue;
    if (words.size() != 4 || !is_edge_problem(words[1])) {
      stream.fail(fmt::format("expected 'p edge VERTICES EDGES', not {}", quoted(*line)));
    }
    const int order = stream.order_in(words[2], max_order);
    const std::int64_t edges = stream.count_in(words[3]);
    return {{Graph(order), VertexLabels(1), stream.line()}, edges};
  }
  stream.fail("the DIMACS input ends without a line 'p edge VERTICES EDGES'");
}

[[noreturn]] void fail_count(const TextStream& stream, const Problem& problem, std::int64_t found) {
  stream.fail(fmt::format("{}line {} announces {} edges, but there are {}",
                          found < problem.edges ? "the input is truncated: " : "",
                          problem.result.line, problem.edges, found));
}

LabelledGraph read_text(TextStream& stream, int max_order) {
  Problem problem = read_problem(stream, max_order);
  Graph& graph = problem.result.graph;
  std::int64_t listed = 0;
  Words words;
  while (const auto line = stream.next_content_line()) {
    if (line->front() == 'c' || line->front() == 'C') continue;
    split_words(*line, words);
    if (words[0] == "e" || words[0] == "E") {
      if (words.size() != 3 && words.size() != 4) {
        stream.fail(fmt::format("expected 'e VERTEX VERTEX', not {}", quoted(*line)));
      }
      const int u = stream.vertex_in(words[1], graph.order());
      const int v = stream.vertex_in(words[2], graph.order());
      if (words.size() == 4) stream.number_in(words[3]);
      if (u != v) graph.add_edge(u, v);
      ++listed;
    } else if (is_one_of(words[0], {"p"})) {
      stream.fail("a second 'p' line: a DIMACS file holds one graph");
    } else if (is_one_of(words[0], {"n"}) && words.size() == 3) {  // a vertex's weight
      stream.vertex_in(words[1], graph.order());
    } else if (!is_one_of(words[0], {"d", "v", "x"})) {  // geometry and a generator's parameters
      stream.fail(fmt::format("{} is not a line of DIMACS", quoted(*line)));
    }
  }
  // Where edges are listed in both directions, some files count lines and others count edges.
  if (listed != problem.edges && graph.edge_count() != problem.edges) {
    fail_count(stream, problem, listed);
  }
  return std::move(problem.result);
}

// After the preamble, row v has a bit for each u ≤ v, high bit first, and is padded to whole bytes.
LabelledGraph read_binary(TextStream& stream, std::size_t preamble_length, int max_order) {
  const std::string_view text = stream.next_bytes(preamble_length);
  if (text.size() < preamble_length) stream.fail("the input is truncated within its preamble");
  TextStream preamble(stream.name(), std::string(text), stream.line());
  Problem problem = read_problem(preamble, max_order);
  Graph& graph = problem.result.graph;
  std::int64_t loops = 0;
  for (int v = 0; v < graph.order(); ++v) {
    const std::string_view row = stream.next_bytes(v / 8 + 1);
    if (std::ssize(row) <= v / 8) {
      preamble.fail(fmt::format("the input is truncated: the bitmap ends in row {} of {}", v + 1,
                                graph.order()));
    }
    const auto is_set = [&](int u) { return (row[u / 8] & 0x80 >> u % 8) != 0; };
    for (int u = 0; u < v; ++u) {
      if (is_set(u)) graph.add_edge(u, v);
    }
    if (is_set(v)) ++loops;
  }
  if (stream.next_bytes(3).find_first_not_of("\r\n") != std::string_view::npos) {
    preamble.fail(fmt::format("the bitmap is too long for {} vertices", graph.order()));
  }
  const std::int64_t found = graph.edge_count() + loops;
  if (found != problem.edges && 2 * found != problem.edges) fail_count(preamble, problem, found);
  return std::move(problem.result);
}

}  // namespace

bool is_dimacs_problem(const Words& words) {
  return words.size() >= 2 && is_one_of(words[0], {"p"}) &&
         (is_edge_problem(words[1]) || (words.size() == 4 && !parse_number(words[1])));
}

bool is_dimacs_edge(const Words& words) {
  return words.size() >= 3 && is_one_of(words[0], {"e"}) && parse_integer(words[1]) &&
         parse_integer(words[2]);
}

LabelledGraph read_dimacs(TextStream& stream, int max_order) {
  const auto preamble_length = parse_integer(trimmed(stream.next_line().value_or("")));
  const bool is_binary = preamble_length > 0;
  if (!is_binary) stream.rewind();
  stream.forget_as_read();
  return is_binary ? read_binary(stream, *preamble_length, max_order)
                   : read_text(stream, max_order);
}

}  // namespace lemmacheck::io
