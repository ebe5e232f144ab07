#include "algorithms/sdp/theta/methods/combinatorial.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include "algorithms/numeric/random.hpp"

namespace lemmacheck::sdp {
namespace {

constexpr int kMovesPerVertex = 3;

// An independent set that knows how many neighbours each vertex has in it.
class MovingSet {
 public:
  explicit MovingSet(const Graph& graph) : graph_(graph), conflicts_(graph.order()) {}

  const std::vector<int>& members() const { return members_; }
  // A member counts as having many.
  int conflicts(int v) const { return conflicts_[v]; }

  // Drops the neighbours of v.
  void insert(int v) {
    std::erase_if(members_, [&](int u) {
      if (!graph_.has_edge(v, u)) return false;
      count(u, -1);
      return true;
    });
    members_.push_back(v);
    count(v, 1);
  }

 private:
  void count(int v, int change) {
    conflicts_[v] += change * graph_.order();
    graph_.for_each_neighbour(v, [&](int u) { conflicts_[u] += change; });
  }

  const Graph& graph_;
  std::vector<int> members_;
  std::vector<int> conflicts_;
};

}  // namespace

void search_independent_set(ThetaBounds& bounds, const Eigen::VectorXd& priority) {
  const int n = bounds.graph().order();
  std::vector<int> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](int u, int v) { return priority[u] > priority[v]; });
  MovingSet set(bounds.graph());
  for (const int v : order) {
    if (set.conflicts(v) == 0) set.insert(v);
  }
  // Add a vertex if one is free, and otherwise swap one in.
  Random random(0);
  std::vector<int> best;
  for (int move = 0; move < kMovesPerVertex * n; ++move) {
    int chosen = random.below(n);
    for (int step = 0, v = chosen; step < n; ++step, v = v + 1 < n ? v + 1 : 0) {
      if (set.conflicts(v) < set.conflicts(chosen)) chosen = v;
    }
    if (set.conflicts(chosen) > 0 && set.members().size() > best.size()) best = set.members();
    if (set.conflicts(chosen) >= n) break;
    set.insert(chosen);
  }
  std::ranges::sort(best);
  bounds.offer_independent_set(best);
}

// Each member of the set starts a clique. The vertex that the fewest cliques can take goes next,
// into the one that loses the fewest candidates by it.
void try_clique_cover(ThetaBounds& bounds) {
  const Graph& graph = bounds.graph();
  const int n = graph.order();
  const VertexSet& seeds = bounds.independent_set();
  const int k = static_cast<int>(seeds.size());
  std::vector<VertexSet> candidates;
  std::vector<int> choices(n);
  std::vector<int> clique_of(n, -1);
  for (int i = 0; i < k; ++i) {
    clique_of[seeds[i]] = i;
    candidates.push_back(graph.neighbours(seeds[i]));
    for (const int v : candidates[i]) ++choices[v];
  }
  for (VertexSet left = outside(seeds, n); !left.empty();) {
    const int v = *std::ranges::min_element(left, {}, [&](int u) { return choices[u]; });
    if (choices[v] == 0) return;
    std::erase(left, v);
    const auto is_lost = [&](int u) { return clique_of[u] < 0 && !graph.has_edge(v, u); };
    const auto loss = [&](const VertexSet& clique) {
      return std::ranges::binary_search(clique, v) ? std::ranges::count_if(clique, is_lost) : n + 1;
    };
    const auto chosen = std::ranges::min_element(candidates, {}, loss);
    for (const int u : *chosen) choices[u] -= is_lost(u) ? 1 : 0;
    std::erase_if(*chosen, is_lost);
    clique_of[v] = static_cast<int>(chosen - candidates.begin());
  }
  // kI − M = kB − J ⪰ 0, where B is 1 within each clique.
  const auto entry = [&](Eigen::Index u, Eigen::Index v) {
    return clique_of[u] == clique_of[v] ? 1.0 - k : 1.0;
  };
  bounds.offer_dual(Eigen::MatrixXd::NullaryExpr(n, n, entry), k);
}

void try_aligned_dual(ThetaBounds& bounds, Eigen::MatrixXd m) {
  const Graph& graph = bounds.graph();
  const VertexSet& set = bounds.independent_set();
  for (const int v : outside(set, graph.order())) {
    const auto entry = [&](int u) -> double& { return m(std::max(u, v), std::min(u, v)); };
    double sum = 0;
    int free_entries = 0;
    for (const int u : set) {
      sum += graph.has_edge(v, u) ? entry(u) : 1;
      free_entries += graph.has_edge(v, u) ? 1 : 0;
    }
    for (const int u : set) {
      if (graph.has_edge(v, u)) entry(u) -= sum / free_entries;
    }
  }
  bounds.offer_dual(m, static_cast<double>(set.size()));
}

}  // namespace lemmacheck::sdp
