#include "algorithms/clique/certificate.hpp"

#include <stdexcept>

#include "algorithms/clique/spectral.hpp"

namespace lemmacheck {

std::optional<Certificate> dual_certificate(const Graph& graph, const VertexSet& clique) {
  if (clique.empty() || !is_clique(graph, clique)) {
    throw std::invalid_argument("a dual certificate needs a clique of at least one vertex");
  }
  const int n = graph.order();
  const int k = static_cast<int>(clique.size());
  const VertexSet outsiders = outside(clique, n);
  const std::vector<int> neighbours = neighbour_counts(graph, clique);

  const auto zero = Eigen::MatrixXd::Zero(n, n);
  Eigen::MatrixXd inner = zero, outer = zero;
  for (const int v : clique) {
    for (const int u : clique) inner(u, v) = 1;
  }
  // With l ones and k − l of its balance, an outsider's row sums to zero over K: M 1_K = k 1_K.
  std::vector<Interval> balance(n);
  for (const int v : outsiders) {
    const int l = neighbours[v];
    if (l == k) return std::nullopt;
    balance[v] = Interval(-l) / (k - l);
    for (const int u : outsiders) outer(u, v) = graph.has_edge(v, u) ? 1 : -1;
    outer(v, v) = 1;
  }
  Matrix cross = Matrix::from_entries(n, n, [&](int u, int v) -> Interval {
    if (inner(u, u) == inner(v, v)) return 0;
    return graph.has_edge(u, v) ? 1 : balance[inner(u, u) == 0 ? u : v];
  });
  return Certificate{{std::move(inner), {}}, std::move(cross), {std::move(outer), {}}};
}

}  // namespace lemmacheck
