#pragma once

#include <string>
#include <string_view>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// McKay's one-line encodings of a graph, which nauty, Sage and NetworkX share.

std::string to_graph6(const Graph& graph);

// Reads graph6, or sparse6 if the text starts with a colon. Throws InputError.
Graph from_graph6(std::string_view text, int max_order = Graph::kMaxOrder);

// Whether the text has the characters and the length of graph6 or sparse6.
bool is_graph6(std::string_view text);

}  // namespace lemmacheck
