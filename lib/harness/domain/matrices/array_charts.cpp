#include "harness/domain/matrices/array_charts.hpp"

#include <cmath>

#include "algorithms/numeric/dense_eigen.hpp"

namespace lemmacheck {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

struct ArrayChart {
  VectorXd start;
  std::function<MatrixXd(const VectorXd&)> array_at;
};

// Of a symmetric matrix, those of the lower triangle.
ArrayChart by_entries(const MatrixXd& a, bool is_symmetric) {
  std::vector<Index> places;
  for (Index place = 0; place < a.size(); ++place) {
    if (!is_symmetric || place % a.rows() >= place / a.rows()) places.push_back(place);
  }
  return {a.reshaped()(places), [places, rows = a.rows(), columns = a.cols()](const VectorXd& t) {
            MatrixXd array = MatrixXd::Zero(rows, columns);
            array.reshaped()(places) = t;
            return array;
          }};
}

// Σ ±exp(3tₖ)·uₖvₖᵀ, where vₖ = uₖ in a symmetric matrix.
ArrayChart by_terms(Index rows, Index columns, const VectorXd& signs, bool is_symmetric,
                    Random& random) {
  const Index rank = signs.size();
  const double spread = random.coin() ? 0 : random.uniform();
  VectorXd start(rank * (1 + rows + (is_symmetric ? 0 : columns)));
  for (double& coordinate : start) coordinate = random.normal();
  start.head(rank) *= spread;
  return {start, [=](const VectorXd& t) -> MatrixXd {
            const VectorXd weights = signs.array() * (3 * t.head(rank)).array().exp() / rank;
            const MatrixXd u = t.segment(rank, rows * rank).reshaped(rows, rank);
            const MatrixXd v = t.tail(columns * rank).reshaped(columns, rank);
            return (u * weights.asDiagonal()).eval().lazyProduct(v.transpose());
          }};
}

// BBᵀ, from a square root of the matrix.
ArrayChart by_root(const MatrixXd& a) {
  const auto [values, vectors] = dense_eigen(a);
  const MatrixXd root = vectors * values.cwiseMax(0).cwiseSqrt().asDiagonal();
  return {root.reshaped(), [n = a.rows()](const VectorXd& t) -> MatrixXd {
            const MatrixXd b = t.reshaped(n, n);
            return b.lazyProduct(b.transpose());
          }};
}

ArrayChart unconstrained(Layout layout, Constraint constraint, MatrixXd a, Random& random) {
  const bool is_symmetric = layout == Layout::kSymmetric;
  const bool is_semidefinite = constraint == Constraint::kSemidefinite;
  if (layout != Layout::kVector && constraint != Constraint::kBounded &&
      random.coin(is_semidefinite ? 0.7 : 0.35)) {
    const auto most = static_cast<int>(std::min(a.rows(), a.cols()));
    VectorXd signs(random.coin() ? most : random.integer(1, random.integer(1, most)));
    for (double& sign : signs) sign = is_semidefinite ? 1 : random.sign();
    return by_terms(a.rows(), a.cols(), signs, is_symmetric, random);
  }
  if (is_semidefinite) return by_root(a);
  if (const double choice = random.uniform(); choice < 0.5) {
    for (double& entry : a.reshaped())
      entry = choice < 0.3 ? random.normal() : random.coin(0.4) ? random.integer(-2, 2) : 0;
  } else if (constraint == Constraint::kNonnegative) {
    a = a.cwiseSqrt();
  }
  return by_entries(a, is_symmetric);
}

}  // namespace

Chart array_chart(Layout layout, Constraint constraint, const MatrixXd& a, Random& random) {
  const double largest = a.lpNorm<Eigen::Infinity>();
  ArrayChart inner = unconstrained(layout, constraint, largest > 0 ? a / largest : a, random);
  const bool keeps_scale = largest > 0 && (std::abs(std::log(largest)) < 7 || random.coin(0.2));
  const double scale = keeps_scale ? largest : 1;
  // Many inequalities become equalities as one input vanishes beside the others. A fixed norm keeps
  // the optimiser from there.
  const bool keeps_norm = a.size() > 1 && random.coin(0.35);
  return {std::move(inner.start), [=, array_at = std::move(inner.array_at)](const VectorXd& t) {
            MatrixXd array = array_at(t);
            if (layout == Layout::kSymmetric)
              array = MatrixXd(array.selfadjointView<Eigen::Lower>());
            if (constraint == Constraint::kNonnegative) array = array.cwiseAbs2();
            if (constraint == Constraint::kBounded) {
              array = array.array().sin();
              array.diagonal().setZero();
            } else {
              array *= keeps_norm ? scale / array.norm() : scale;
            }
            // More than the rounding of the products can take from an eigenvalue.
            if (constraint == Constraint::kSemidefinite)
              array.diagonal().array() += 1e-14 * static_cast<double>(array.rows()) * array.trace();
            return layout == Layout::kVector ? Value(Vector(Matrix(array))) : Value(Matrix(array));
          }};
}

}  // namespace lemmacheck
