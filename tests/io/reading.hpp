#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "io/graph_reader.hpp"

namespace lemmacheck {

// The order, then the edges by their labels, sorted: "3: a-b b-c".
inline std::string outline(const LabelledGraph& input) {
  std::vector<std::string> edges;
  for (const auto& [u, v] : input.graph.edges()) {
    const std::string a = input.labels[u];
    const std::string b = input.labels[v];
    edges.push_back(fmt::format(" {}-{}", std::min(a, b), std::max(a, b)));
  }
  std::ranges::sort(edges);
  return fmt::format("{}:{}", input.graph.order(), fmt::join(edges, ""));
}

// The outlines of all graphs in the text, or the message that refuses it.
inline std::string read_outlines(const std::string& text, const ReadOptions& options = {}) {
  std::vector<std::string> outlines;
  try {
    GraphReader reader = GraphReader::from_text(text, options);
    while (const auto input = reader.next()) outlines.push_back(outline(*input));
  } catch (const InputError& error) {
    return error.what();
  }
  return fmt::format("{}", fmt::join(outlines, " | "));
}

}  // namespace lemmacheck
