#include "algorithms/numeric/small_eigenvalues.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using SmallColumn = std::array<double, kMaxSmallSize>;
using SmallMatrix =
    std::array<SmallColumn, kMaxSmallSize>;  // by columns, on and below the diagonal

// The largest entry is scaled to about 1, so an entry with a smaller square is lost in rounding.
constexpr double kNegligibleSquare = rounding_error::kUlp * rounding_error::kUlp / 4;

struct Tridiagonal {
  SmallColumn diagonal;
  SmallColumn squares;  // of the entries below it
};

// A ← HAH on the indices from `first` on, for H = I − β·vvᵀ. That is A − vwᵀ − wvᵀ.
void reflect(SmallMatrix& a, int first, int n, const SmallColumn& v, double beta) {
  SmallColumn w;
  std::fill(w.begin() + first, w.begin() + n, 0);
  double along = 0;
  for (int j = first; j < n; ++j) {
    double product = w[j] + a[j][j] * v[j];
    for (int i = j + 1; i < n; ++i) {
      product += a[j][i] * v[i];
      w[i] += a[j][i] * v[j];
    }
    w[j] = beta * product;
    along += w[j] * v[j];
  }
  for (int i = first; i < n; ++i) w[i] -= beta * along / 2 * v[i];
  for (int j = first; j < n; ++j) {
    for (int i = j; i < n; ++i) a[j][i] -= v[i] * w[j] + w[i] * v[j];
  }
}

Tridiagonal tridiagonal_form(SmallMatrix& a, int n) {
  Tridiagonal t;
  for (int j = 0; j < n; ++j) {
    SmallColumn& column = a[j];
    double rest = 0;
    for (int i = j + 2; i < n; ++i) rest += column[i] * column[i];
    t.diagonal[j] = column[j];
    t.squares[j] = j + 1 < n ? rest + column[j + 1] * column[j + 1] : 0;
    if (rest <= kNegligibleSquare) continue;
    const double length = std::copysign(std::sqrt(t.squares[j]), column[j + 1]);
    column[j + 1] += length;
    reflect(a, j + 1, n, column, 1 / (length * column[j + 1]));
  }
  return t;
}

// One QL step on the block first, …, last, with Wilkinson's shift.
void ql_step(Tridiagonal& t, int first, int last) {
  auto& [d, e] = t;
  const double half_gap = (d[first + 1] - d[first]) / 2;
  const double shift =
      d[first] -
      e[first] / (half_gap + std::copysign(std::sqrt(half_gap * half_gap + e[first]), half_gap));
  double cosine = 1;  // This and the sine are squared.
  double sine = 0;
  double gamma = d[last] - shift;
  double pivot = gamma * gamma;
  for (int i = last - 1; i >= first; --i) {
    const double total = pivot + e[i];
    const double limit = cosine * e[i];  // of the next pivot, as this one tends to zero
    const double before = gamma;
    e[i + 1] = sine * total;
    cosine = pivot / total;
    sine = e[i] / total;
    gamma = cosine * (d[i] - shift) - sine * before;
    d[i + 1] = before + (d[i] - gamma);
    pivot = pivot > rounding_error::kTiny ? gamma * gamma * (total / pivot) : limit;
  }
  e[first] = sine * pivot;
  d[first] = shift + gamma;
}

}  // namespace

Eigen::VectorXd small_eigenvalues(const Eigen::MatrixXd& symmetric) {
  const auto n = static_cast<int>(symmetric.rows());
  double largest = rounding_error::kUnderflow;
  for (int j = 0; j < n; ++j)
    largest = std::max(largest, symmetric.col(j).tail(n - j).cwiseAbs().maxCoeff());
  const double unit = std::ldexp(1, std::ilogb(largest));
  SmallMatrix a;
  for (int j = 0; j < n; ++j) {
    for (int i = j; i < n; ++i) a[j][i] = symmetric(i, j) * (1 / unit);
  }
  Tridiagonal t = tridiagonal_form(a, n);

  // No shift can resolve an entry below the rounding of the diagonal beside it.
  const auto couples = [&](int i) {
    return t.squares[i] > kNegligibleSquare * std::max(1.0, 4 * t.diagonal[i] * t.diagonal[i]);
  };
  int steps_left = 30 * n;
  for (int first = 0; first < n;) {
    int last = first;
    while (couples(last)) ++last;
    if (last == first) {
      ++first;
    } else if (--steps_left < 0) {
      return Eigen::VectorXd::Constant(n, std::numeric_limits<double>::quiet_NaN());
    } else {
      ql_step(t, first, last);
    }
  }
  std::sort(t.diagonal.begin(), t.diagonal.begin() + n, std::greater());
  return Eigen::Map<Eigen::VectorXd>(t.diagonal.data(), n) * unit;
}

}  // namespace lemmacheck
