#include "contracts.hpp"

namespace lemmacheck {
namespace {

RC_GTEST_PROP(Refusals, OfSizesAndNumbersThatDoNotFitARecovery, ()) {
  const Graph g = *gen::graph({1, 4});
  const int n = g.order(), k = *gen::integer(-1, 9), length = *gen::integer(1, 4);
  const double entry = finite_or_not();
  const bool bad_k = is_outside(k, 1, n);
  const Vector x = Vector::ones(length);
  const Matrix identity = Matrix::identity(n);
  const Eigen::MatrixXd odd = Eigen::MatrixXd::Constant(n, length, entry);
  refused_iff(bad_k, "clique size", [&] { spectral_recovery(g, k); });
  refused_iff(bad_k, "clique size", [&] { sdp_recovery(g, k); });
  refused_iff(true, "clique size", [&] { sdp_recovery(Graph(), k); });
  refused_iff(bad_k, "clique size", [&] { round_by_eigenvector(identity, k); });
  refused_iff(length != n || !std::isfinite(entry), "square matrix of finite",
              [&] { round_by_eigenvector(Matrix(odd), 1); });
  refused_iff(length != n || k < 0, "needs a normal",
              [&] { round_by_hyperplane(identity, 1, x, k / 2.0); });
  refused_iff(is_outside(k, 0, length), "cannot take", [&] { largest_entries(x.midpoint(), k); });
  refused_iff(std::isnan(entry), "NaN", [&] { largest_entries(odd.col(0), 1); });
  refused_iff(length != n, "does not fit", [&] { adjacency_product(g, x.midpoint()); });
  refused_iff(is_outside(k, 1, kFullDigits), "digits",
              [&] { adjacency_product(g, odd.col(0), k); });
}

}  // namespace
}  // namespace lemmacheck
