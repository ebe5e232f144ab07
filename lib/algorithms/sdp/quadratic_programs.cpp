#include "algorithms/sdp/quadratic_programs.hpp"

#include <algorithm>

#include "algorithms/graph/subsets.hpp"
#include "algorithms/numeric/spectrum.hpp"

namespace lemmacheck {
namespace {

// The sets on which z may be non-zero.
std::vector<VertexSet> feasible_supports(const Graph& graph) {
  std::vector<VertexSet> supports;
  for_each_subset(graph.order(), [&](const VertexSet& set) {
    if (!set.empty() && cut_size(graph, set) == volume(graph, set)) supports.push_back(set);
  });
  return supports;
}

}  // namespace

int integer_program_value(const Graph& graph) {
  int best = 0;
  for (const VertexSet& support : feasible_supports(graph)) {
    best = std::max(best, static_cast<int>(support.size()));
  }
  return best;
}

SphereProgramSolution solve_sphere_program(const Graph& graph) {
  SphereProgramSolution best;
  for (const VertexSet& support : feasible_supports(graph)) {
    const Eigensystem objective(outer(Vector::indicator(graph.order(), support)));
    const Interval value = objective.values().largest();
    if (value.lower() > best.value.upper()) best = {.value = value, .optimisers = {}};
    if (value.upper() >= best.value.lower()) best.optimisers.push_back(objective.nth_vector(1));
  }
  return best;
}

}  // namespace lemmacheck
