#include "algorithms/graph/colouring.hpp"

#include <algorithm>

#include "algorithms/graph/cliques.hpp"
#include "algorithms/numeric/cost.hpp"
#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck {
namespace {

constexpr int kMaxColours = 63;
constexpr int kMaxColouredOrder = 2000;

// `barred` has, for each vertex, a bit for each colour among its neighbours.
bool can_colour(const Graph& graph, VertexSet left, const std::vector<std::uint64_t>& barred,
                int used, int colours, int& branches_left) {
  if (left.empty()) return true;
  if (--branches_left < 0 || colours > kMaxColours || graph.order() > kMaxColouredOrder) {
    throw GaveUp("the graph is too large for an exact chromatic number");
  }
  add_cost(100 + 8 * std::int64_t{graph.order()});
  const int v = std::ranges::max(
      left, {}, [&](int u) { return std::pair(std::popcount(barred[u]), graph.degree(u)); });
  std::erase(left, v);
  // Colours not yet used are all alike, so one of them is enough to try.
  for (int colour = 0; colour < std::min(used + 1, colours); ++colour) {
    const std::uint64_t mark = std::uint64_t{1} << colour;
    if ((barred[v] & mark) != 0) continue;
    std::vector<std::uint64_t> next = barred;
    graph.for_each_neighbour(v, [&](int u) { next[u] |= mark; });
    if (can_colour(graph, left, next, std::max(used, colour + 1), colours, branches_left))
      return true;
  }
  return false;
}

}  // namespace

int chromatic_number(const Graph& graph, int max_branches) {
  const std::vector<std::uint64_t> none(graph.order());
  int branches_left = max_branches;
  int colours = clique_number(graph);
  while (!can_colour(graph, outside({}, graph.order()), none, 0, colours, branches_left)) ++colours;
  return colours;
}

}  // namespace lemmacheck
