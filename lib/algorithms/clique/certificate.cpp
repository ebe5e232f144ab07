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
  Eigen::MatrixXd inner = zero, cross = zero, cross_error = zero, outer = zero;
  for (const int v : clique) {
    for (const int u : clique) inner(u, v) = 1;
  }
  for (const int v : outsiders) {
    const int l = neighbours[v];
    if (l == k) return std::nullopt;
    // With l ones and k − l of these, v's row sums to zero over K, so M 1_K = k 1_K.
    const Interval balance = Interval(-l) / Interval(k - l);
    const double midpoint = balance.midpoint();
    const double radius = balance.radius();
    for (const int u : clique) {
      const bool adjacent = graph.has_edge(v, u);
      cross(u, v) = cross(v, u) = adjacent ? 1 : midpoint;
      cross_error(u, v) = cross_error(v, u) = adjacent ? 0 : radius;
    }
    for (const int u : outsiders) outer(u, v) = graph.has_edge(v, u) ? 1 : -1;
    outer(v, v) = 1;
  }
  return Certificate{Matrix(std::move(inner)), Matrix(std::move(cross), std::move(cross_error)),
                     Matrix(std::move(outer))};
}

}  // namespace lemmacheck
