#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// Hands the graph's DIMACS text, with vertices counted from 1, to `write` piece by piece.
void write_dimacs(const Graph& graph, const std::vector<std::string>& comments,
                  const std::function<void(std::string_view)>& write);

}  // namespace lemmacheck
