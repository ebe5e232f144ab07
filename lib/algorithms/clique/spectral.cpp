#include "algorithms/clique/spectral.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <stdexcept>

#include "algorithms/graph/adjacency_product.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {
namespace {

// Of √n, about the top eigenvalue without a clique.
constexpr double kRelativeTolerance = 1e-4;
// Enough for that tolerance.
constexpr int kSteeringDigits = 3;

Eigen::MatrixXd centred_entries(const Graph& graph) {
  const int n = graph.order();
  Eigen::MatrixXd entries = Eigen::MatrixXd::Constant(n, n, -0.5);
  for (int v = 0; v < n; ++v) graph.for_each_neighbour(v, [&](int u) { entries(u, v) = 0.5; });
  return entries;
}

}  // namespace

void require_clique_size(int k, int order) {
  if (k < 1 || k > order) {
    throw std::invalid_argument(
        fmt::format("the clique size must be from 1 to the {} vertices, not {}", order, k));
  }
}

Matrix centred_adjacency(const Graph& graph) { return {centred_entries(graph), {}}; }

Eigenpair top_centred_eigenpair(const Graph& graph) {
  const int n = graph.order();
  const auto product = [&](int digits) {
    return [&graph, digits](const Eigen::VectorXd& x) -> Eigen::VectorXd {
      return adjacency_product(graph, x, digits).array() - x.sum() / 2;
    };
  };
  return largest_eigenpair({.size = n,
                            .norm_bound = n / 2.0,
                            .product = product(kFullDigits),
                            .rough_product = product(kSteeringDigits),
                            .dense = [&] { return centred_entries(graph); }},
                           {.tolerance = kRelativeTolerance * std::sqrt(n)});
}

VertexSet largest_entries(const Eigen::VectorXd& x, int k) {
  if (k < 0 || k > x.size()) {
    throw std::invalid_argument(fmt::format("cannot take {} of {} entries", k, x.size()));
  }
  if (x.hasNaN()) throw std::invalid_argument("cannot rank the entries of a vector with a NaN");
  VertexSet positions(x.size());
  std::iota(positions.begin(), positions.end(), 0);
  std::ranges::nth_element(positions, positions.begin() + k, {},
                           [&](int v) { return std::pair(-std::abs(x[v]), v); });
  positions.resize(k);
  std::ranges::sort(positions);
  return positions;
}

std::vector<int> neighbour_counts(const Graph& graph, const VertexSet& set) {
  const Eigen::VectorXd inside = Vector::indicator(graph.order(), set).midpoint();
  const Eigen::VectorXi counts = adjacency_product(graph, inside, 1).cast<int>();
  return {counts.begin(), counts.end()};
}

VertexSet clean_up(const Graph& graph, const VertexSet& candidates, int k) {
  const std::vector<int> counts = neighbour_counts(graph, candidates);
  VertexSet kept;
  for (int v = 0; v < graph.order(); ++v) {
    if (4 * counts[v] >= 3 * k) kept.push_back(v);
  }
  return kept;
}

VertexSet spectral_recovery(const Graph& graph, int k) {
  require_clique_size(k, graph.order());
  return clean_up(graph, largest_entries(top_centred_eigenpair(graph).vector, k), k);
}

}  // namespace lemmacheck
