#pragma once

#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// The two exact programs for independent set in "Planted Clique in Random Graph 2", solved by
// trying every support, so for at most 20 vertices. Both require zᵤzᵥ = 0 on the edges.

// (5.3): the maximum of Σ zᵢ with zᵢ² = zᵢ.
int integer_program_value(const Graph& graph);

struct SphereProgramSolution {
  Interval value;
  // One of each pair ±z.
  std::vector<Vector> optimisers;
};

// (5.4): the maximum of Σ zᵢzⱼ with ‖z‖ = 1. On one support this is the top eigenvalue of J.
SphereProgramSolution solve_sphere_program(const Graph& graph);

}  // namespace lemmacheck
