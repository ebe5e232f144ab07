#include "algorithms/ladder/ball_eigen.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "algorithms/ladder/failures.hpp"
#include "algorithms/numeric/dense_eigen.hpp"

// All but the last step is on midpoints alone, and proves nothing.
namespace lemmacheck::ladder {
namespace {

using Balls = Table<Ball>;

Balls midpoints(const Balls& a) {
  return entrywise(a, [](const Ball& x) { return x.midpoint(); });
}

// Eigenvectors to the accuracy of doubles, but orthonormal to the working precision.
Balls starting_vectors(const Balls& a, const Ball& size) {
  const int n = a.rows();
  Eigen::MatrixXd scaled(n, n);
  for (int j = 0; j < n; ++j) {
    for (int i = j; i < n; ++i) scaled(i, j) = scaled(j, i) = (a(i, j) / size).rounded();
  }
  const Eigen::MatrixXd start = dense_eigen(scaled).vectors;
  Balls v = Balls::from_entries(n, n, [&](int i, int j) { return Ball::exactly(start(i, j)); });
  // The step V ← V + V(I − VᵀV)/2 of Newton and Schulz doubles the correct bits.
  for (int bits = 48; bits < Precision::bits(); bits *= 2)
    v = midpoints(v + v * midpoints(Ball::exactly(0.5) * (Balls::identity(n) - transpose(v) * v)));
  return v;
}

class Rotation {
 public:
  // By the angle with this tangent.
  explicit Rotation(const Ball& tangent) {
    const Ball cosine = 1 / sqrt(1 + tangent * tangent);
    entries_ = {tangent * cosine, cosine, -(tangent * cosine)};
  }

  void apply(Ball& x, Ball& y) {
    std::swap(pair_[0], x);
    std::swap(pair_[1], y);
    arb_approx_dot(x.get(), nullptr, 0, entries_[1].get(), 1, pair_[0].get(), 1, 2,
                   Precision::bits());
    arb_approx_dot(y.get(), nullptr, 0, entries_[0].get(), 1, pair_[0].get(), 1, 2,
                   Precision::bits());
  }

 private:
  std::array<Ball, 3> entries_;  // s, c, −s: its two rows overlap
  std::array<Ball, 2> pair_;
};

// Annihilates b(p, q) for p < q. Only the upper triangle of b is kept up.
void annihilate(Balls& b, Balls& v, int p, int q) {
  const Ball ratio = ((b(q, q) - b(p, p)) / (2 * b(p, q))).midpoint();
  const Ball root = sqrt(1 + ratio * ratio);
  const Ball tangent = (1 / (is_positive(ratio) ? ratio + root : ratio - root)).midpoint();
  Rotation rotation(tangent);
  for (int k = 0; k < b.rows(); ++k) {
    rotation.apply(v(k, p), v(k, q));
    if (k != p && k != q)
      rotation.apply(b(std::min(k, p), std::max(k, p)), b(std::min(k, q), std::max(k, q)));
  }
  const Ball shift = tangent * b(p, q);
  b(p, p) = (b(p, p) - shift).midpoint();
  b(q, q) = (b(q, q) + shift).midpoint();
  b(p, q) = 0;
}

void diagonalise(Balls& b, Balls& v, const Ball& size) {
  constexpr int kMostSweeps = 60;
  Ball negligible = size;
  arb_mul_2exp_si(negligible.get(), negligible.get(), 8 - Precision::bits());
  bool is_diagonal = false;
  for (int sweep = 0; sweep < kMostSweeps && !is_diagonal; ++sweep) {
    is_diagonal = true;
    for (int q = 0; q < b.rows(); ++q) {
      for (int p = 0; p < q; ++p) {
        if (arf_cmpabs(arb_midref(b(p, q).get()), arb_midref(negligible.get())) <= 0) continue;
        annihilate(b, v, p, q);
        is_diagonal = false;
      }
    }
  }
}

}  // namespace

ApproximateEigensystem<Table<Ball>> ball_eigensystem(const Table<Ball>& symmetric) {
  const int n = symmetric.rows();
  bool is_diagonal = true;
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < j; ++i) {
      if (arb_overlaps(symmetric(i, j).get(), symmetric(j, i).get()) == 0)
        throw std::invalid_argument("in higher precision, a matrix turns out not to be symmetric");
      is_diagonal = is_diagonal && arf_is_zero(arb_midref(symmetric(j, i).get())) != 0;
    }
  }
  Balls b = midpoints(symmetric);
  Balls v = Balls::identity(n);
  if (!is_diagonal) {
    const Ball size = frobenius_norm(b).midpoint();
    v = starting_vectors(b, size);
    b = midpoints(transpose(v) * midpoints(b * v));
    diagonalise(b, v, size);
  }
  std::vector<int> order(n);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order,
                           [&](int i, int j) { return arb_gt(b(i, i).get(), b(j, j).get()) != 0; });
  return ApproximateEigensystem<Balls>::proved(
      symmetric, Balls::from_entries(n, 1, [&](int i, int) { return b(order[i], order[i]); }),
      Balls::from_entries(n, n, [&](int i, int j) { return v(i, order[j]); }));
}

}  // namespace lemmacheck::ladder
