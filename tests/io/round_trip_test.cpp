// Random graphs, written here in each format from its definition, read back as themselves.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <bit>
#include <cstdio>
#include <fstream>

#include "algorithms/graph/random_models.hpp"
#include "io/dimacs_writer.hpp"
#include "io/graph6.hpp"
#include "io/reading.hpp"

namespace lemmacheck {
namespace {

// Mostly small, and at times across the 63 vertices where sizes and rows get longer.
Graph any_graph(int least_order = 1) {
  Random random(*rc::gen::noShrink(rc::gen::arbitrary<std::uint64_t>()));
  const int order = random.coin(0.1) ? random.integer(61, 67) : random.integer(least_order, 17);
  return random_graph(order, random.uniform(), random);
}

// With any line ends, and perhaps a byte-order mark and empty lines.
std::string resaved(const std::string& text) {
  const std::string end = *rc::gen::element<std::string>("\n", "\r\n", "\r", " \n\n");
  std::string result = *rc::gen::element<std::string>("", "\xef\xbb\xbf");
  for (const char c : text) result += c == '\n' ? end : std::string(1, c);
  return result;
}

std::string any_separator() { return *rc::gen::element<std::string>(" ", "\t", ",", ";", ", "); }

Graph graph_in(const std::string& text) { return GraphReader::from_text(text).next()->graph; }

std::string dimacs_text(const Graph& graph) {
  std::string text;
  write_dimacs(graph, {"a comment"}, [&](std::string_view piece) { text += piece; });
  return text;
}

std::string binary_dimacs(const Graph& graph) {
  const std::string preamble = fmt::format("p edge {} {}\n", graph.order(), graph.edge_count());
  std::string text = fmt::format("{}\n{}", preamble.size(), preamble);
  for (int v = 0; v < graph.order(); ++v) {
    std::vector<unsigned char> row(v / 8 + 1);
    for (int u = 0; u < v; ++u) row[u / 8] += graph.has_edge(u, v) ? 1 << (7 - u % 8) : 0;
    text.append(row.begin(), row.end());
  }
  return text;
}

std::string coordinate_text(const Graph& graph) {
  std::string text =
      fmt::format("%%MatrixMarket matrix coordinate pattern symmetric\n{0} {0} {1}\n",
                  graph.order(), graph.edge_count());
  for (const auto& [u, v] : graph.edges()) text += fmt::format("{} {}\n", v + 1, u + 1);
  return text;
}

std::string sparse6_text(const Graph& graph) {
  const int n = graph.order();
  const auto width = static_cast<int>(std::bit_width(static_cast<unsigned>(n - 1)));
  std::string bits;
  for (int v = 1; v < n; ++v) {
    for (int u = 0; u < v; ++u) {
      if (graph.has_edge(u, v)) bits += fmt::format("0{1:0{0}b}0{2:0{0}b}", width, v, u);
    }
  }
  // Padding starts with 0, so that it is a jump and not a loop.
  if (bits.size() % 6 != 0) bits += "011111";
  std::string text = ":" + to_graph6(Graph(n)).substr(0, n < 63 ? 1 : 4);
  for (std::size_t i = 0; i + 6 <= bits.size(); i += 6) {
    text += static_cast<char>(63 + std::stoi(bits.substr(i, 6), nullptr, 2));
  }
  return text;
}

TEST(Graph6, MatchesKnownTexts) {
  const Graph cycle(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 0}});
  EXPECT_EQ(to_graph6(cycle), "Dhc");
  EXPECT_EQ(from_graph6("Dhc"), cycle);
  EXPECT_EQ(to_graph6(Graph(0)), "?");
  EXPECT_EQ(from_graph6("?"), Graph(0));
  EXPECT_EQ(to_graph6(Graph(63)).substr(0, 5), "~??~?");
  EXPECT_EQ(from_graph6("~~?????A_"), Graph(2, {{0, 1}}));
}

RC_GTEST_PROP(RoundTrip, Graph6AndSparse6, ()) {
  const Graph graph = any_graph();
  RC_ASSERT(graph_in(resaved(to_graph6(graph) + "\n")) == graph);
  RC_ASSERT(graph_in(resaved(sparse6_text(graph) + "\n")) == graph);
}

RC_GTEST_PROP(RoundTrip, Dimacs, ()) {
  const Graph graph = any_graph();
  RC_ASSERT(graph_in(resaved(dimacs_text(graph))) == graph);
  RC_ASSERT(graph_in(binary_dimacs(graph)) == graph);
}

RC_GTEST_PROP(RoundTrip, MatrixMarket, ()) {
  const Graph graph = any_graph();
  RC_ASSERT(graph_in(resaved(coordinate_text(graph))) == graph);

  const bool general = *rc::gen::arbitrary<bool>();
  std::string array = fmt::format("%%MatrixMarket matrix array real {0}\n{1} {1}\n",
                                  general ? "general" : "symmetric", graph.order());
  for (int column = 0; column < graph.order(); ++column) {
    for (int row = general ? 0 : column; row < graph.order(); ++row) {
      array += graph.has_edge(row, column) ? "0.5\n" : "0.0\n";
    }
  }
  RC_ASSERT(graph_in(resaved(array)) == graph);
}

RC_GTEST_PROP(RoundTrip, EdgeList, ()) {
  const Graph graph = any_graph(2);
  const std::string prefix = *rc::gen::element<std::string>("", "v");
  const std::string separator = any_separator();
  const std::string weight = *rc::gen::element<std::string>("", separator + "2.5");
  std::vector<std::string> names(graph.order());
  for (int v = 0; v < graph.order(); ++v) names[v] = prefix + std::to_string(1000 - 7 * v);

  std::vector<Edge> rows = graph.edges();
  for (int v = 0; v < graph.order(); ++v) rows.emplace_back(v, v);  // keeps isolated vertices
  std::string text =
      "from" + separator + "to" + (weight.empty() ? "" : separator + "weight") + "\n";
  if (prefix.empty() && *rc::gen::arbitrary<bool>() && graph.edge_count() > 0) text.clear();
  for (const auto& [u, v] : rows) {
    text += fmt::format("{}{}{}{}\n", names[u], separator, names[v], weight);
  }
  RC_ASSERT(read_outlines(resaved(text)) == outline({graph, VertexLabels(names)}));
}

RC_GTEST_PROP(RoundTrip, AdjacencyMatrix, ()) {
  const Graph graph = any_graph(3);
  const std::string separator = any_separator();
  const bool has_header = *rc::gen::arbitrary<bool>();
  const bool has_row_labels = *rc::gen::arbitrary<bool>();
  const bool as_floats = *rc::gen::arbitrary<bool>();
  std::vector<std::string> names(graph.order());
  for (int v = 0; v < graph.order(); ++v) names[v] = fmt::format("v{}", v);

  std::string text;
  if (has_header) {
    text = fmt::format("{}{}\n", has_row_labels ? separator : "", fmt::join(names, separator));
  }
  for (int u = 0; u < graph.order(); ++u) {
    std::vector<std::string> row(has_row_labels ? 1 : 0, names[u]);
    for (int v = 0; v < graph.order(); ++v) {
      row.push_back(fmt::format("{:d}{}", graph.has_edge(u, v), as_floats ? ".000e+00" : ""));
    }
    text += fmt::format("{}\n", fmt::join(row, separator));
  }
  const VertexLabels labels = has_header || has_row_labels ? VertexLabels(names) : VertexLabels(1);
  RC_ASSERT(read_outlines(resaved(text)) == outline({graph, labels}));
}

// A cut within the last number leaves a well-formed file, so it falls before the last word.
RC_GTEST_PROP(RoundTrip, AFileThatAnnouncesItsSizeIsRefusedWhenCut, ()) {
  const Graph graph = any_graph(5);
  RC_PRE(graph.edge_count() > 0);
  const auto expect_refused = [](const std::string& text, std::size_t least, std::size_t most) {
    const std::size_t length = *rc::gen::resize(100, rc::gen::inRange(least, most + 1));
    RC_ASSERT_THROWS_AS(graph_in(text.substr(0, length)), InputError);
  };
  for (const std::string& text : {dimacs_text(graph), coordinate_text(graph)}) {
    expect_refused(text, 0, text.rfind(' '));
  }
  for (const std::string& text : {binary_dimacs(graph), to_graph6(graph)}) {
    expect_refused(text, 1, text.size() - 1);
  }
}

// Five bytes a line put every position of a line, the middle of CRLF too, at the end of a block.
TEST(RoundTrip, ALongFileKeepsItsGraphsAndLineNumbers) {
  const int line_count = 80'000;
  const std::string path = testing::TempDir() + fmt::format("lemmacheck-{}.g6", getpid());
  std::ofstream file(path);
  for (int line = 1; line <= line_count; ++line) file << (line % 2 == 0 ? "Dhc\r\n" : "D??\r\n");
  file.close();
  GraphReader reader(path);
  std::remove(path.c_str());
  int line = 0;
  while (const auto input = reader.next()) {
    ASSERT_EQ(input->line, ++line);
    ASSERT_EQ(input->graph.edge_count(), line % 2 == 0 ? 5 : 0);
  }
  EXPECT_EQ(line, line_count);
}

}  // namespace
}  // namespace lemmacheck
