#include "algorithms/clique/expectation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "algorithms/clique/spectral.hpp"
#include "algorithms/graph/adjacency_product.hpp"
#include "algorithms/graph/matrices.hpp"
#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/lanczos.hpp"

namespace lemmacheck {
namespace {

// Of the root mean square of the eigenvalues, which is about half the norm.
constexpr double kNormTolerance = 0.04;
constexpr int kNormSteeringDigits = 2;
// A restart has two ends to keep.
constexpr int kBasisSize = 28;
constexpr int kMaxProvedOrder = 2000;

}  // namespace

Matrix expected_adjacency(int order, const VertexSet& clique) {
  const Eigen::VectorXd inside = Vector::indicator(order, clique).midpoint();
  Eigen::MatrixXd entries = (1 + (inside * inside.transpose()).array()) / 2;
  entries.diagonal().setZero();
  return {std::move(entries), {}};
}

Interval estimate_deviation_norm(const Graph& graph, const VertexSet& clique) {
  const int n = graph.order();
  const bool needs_proof = current_rung() > Rung::kRoutine;
  if (needs_proof && n <= kMaxProvedOrder)
    return norm(adjacency_matrix(graph) - expected_adjacency(n, clique));
  const ladder::LibraryCall call;
  const Eigen::ArrayXd inside = Vector::indicator(n, clique).midpoint();
  // E A = (J + 1_K 1_Kᵀ − I − diag 1_K)/2.
  const auto product = [&](int digits) {
    return [&, digits](const Eigen::VectorXd& x) -> Eigen::VectorXd {
      const double sum_inside = (inside * x.array()).sum();
      return adjacency_product(graph, x, digits).array() -
             (x.sum() + sum_inside * inside - (1 + inside) * x.array()) / 2;
    };
  };
  const auto dense = [&]() -> Eigen::MatrixXd {
    return centred_adjacency(graph).midpoint().array() + 0.5 -
           expected_adjacency(n, clique).midpoint().array();
  };
  // The entries are ±1/2, but for the diagonal and the clique's block.
  const double root_mean_square = std::sqrt(std::max(1.0, n - std::pow(inside.sum(), 2) / n)) / 2;
  const ExtremeEigenpairs ends = extreme_eigenpairs(
      {.size = n,
       .norm_bound = static_cast<double>(n),
       .product = product(kFullDigits),
       .rough_product = product(kNormSteeringDigits),
       .dense = dense},
      {.tolerance = kNormTolerance * root_mean_square, .basis_size = kBasisSize});

  const double rounding = 8.0 * n * n * std::numeric_limits<double>::epsilon();
  const auto magnitude = [&](const Eigenpair& pair) {
    return abs(Interval::around(pair.value, pair.residual + rounding));
  };
  const Interval estimate = max(magnitude(ends.largest), magnitude(ends.smallest));
  // No row of A − E A has an absolute sum above n.
  return needs_proof ? Interval::between(estimate.lower(), n) : estimate;
}

}  // namespace lemmacheck
