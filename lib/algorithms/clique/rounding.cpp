#include "algorithms/clique/rounding.hpp"

#include <cmath>
#include <limits>
#include <stdexcept>

#include "algorithms/clique/spectral.hpp"
#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/sdp/theta.hpp"

namespace lemmacheck {
namespace {

DenseEigen decomposed(const Matrix& x, int k) {
  if (x.rows() != x.columns() || !x.midpoint().allFinite()) {
    throw std::invalid_argument(
        "only a square matrix of finite entries can be rounded to a clique");
  }
  require_clique_size(k, x.size());
  return dense_eigen(x.midpoint());
}

}  // namespace

VertexSet round_by_eigenvector(const Matrix& x, int k) {
  return largest_entries(decomposed(x, k).vectors.col(0), k);
}

std::optional<HyperplaneSides> round_by_hyperplane(const Matrix& x, int k, const Vector& normal,
                                                   double error) {
  if (normal.size() != x.size() || error < 0) {
    throw std::invalid_argument("rounding needs a normal of X's size and a non-negative error");
  }
  const auto [values, vectors] = decomposed(x, k);
  const Eigen::VectorXd roots = values.cwiseMax(0).cwiseSqrt();
  const Eigen::VectorXd heights =
      vectors * roots.cwiseProduct(vectors.transpose() * normal.midpoint());

  // Dropping negative eigenvalues brings X no further from the optimum Y in the Frobenius norm, and
  // ‖√X − √Y‖ ≤ √‖X − Y‖ for positive semidefinite matrices.
  const double rounding = 8 * x.size() * std::numeric_limits<double>::epsilon() * values.norm();
  const double distance = error + x.radius().norm() + rounding;
  const double doubt =
      std::sqrt(distance) * norm(normal).upper() + roots[0] * normal.column().error_norm();

  HyperplaneSides sides;
  for (int v = 0; v < x.size(); ++v) {
    if (2 * k * x.midpoint()(v, v) < 1) continue;
    if (!(std::abs(heights[v]) > doubt)) return std::nullopt;
    (heights[v] > 0 ? sides.positive : sides.negative).push_back(v);
  }
  return sides;
}

VertexSet sdp_recovery(const Graph& graph, int k) {
  require_clique_size(k, graph.order());
  return round_by_eigenvector(solve_theta(complement(graph)).primal, k);
}

}  // namespace lemmacheck
