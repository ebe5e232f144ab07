#pragma once

#include <complex>
#include <vector>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck::figures {

using Position = std::complex<double>;

// Both place the vertices within the square from −1 − i to 1 + i, always in the same way.

// Evenly around a circle, in the given order of all vertices.
std::vector<Position> circular_layout(const std::vector<int>& order);

// So that distances in the plane are near those in the graph. Takes O(n³) time.
std::vector<Position> stress_layout(const Graph& graph);

}  // namespace lemmacheck::figures
