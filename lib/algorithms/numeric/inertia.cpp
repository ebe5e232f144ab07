#include "algorithms/numeric/inertia.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "algorithms/numeric/gave_up.hpp"

namespace lemmacheck {
namespace {

void require_integers(const Matrix& a) {
  const auto entries = a.midpoint().array();
  if (!a.is_exact() || !(entries == entries.round() && entries.abs() < 0x1p53).all()) {
    throw std::invalid_argument("an exact rank or inertia needs a matrix of integers below 2^53");
  }
}

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;
using IntegerRows = std::vector<std::vector<Integer>>;

// The matrix times a power of two that makes every entry an integer.
IntegerRows scaled_to_integers(const Eigen::MatrixXd& a) {
  constexpr int kBits = std::numeric_limits<double>::digits;
  const auto split = [](double x) {
    int exponent = 0;
    const auto significand = static_cast<std::int64_t>(std::ldexp(std::frexp(x, &exponent), kBits));
    const int zeros = std::countr_zero(static_cast<std::uint64_t>(significand));
    return std::pair(significand >> zeros, exponent + zeros);
  };
  int least = std::numeric_limits<int>::max();
  for (const double x : a.reshaped()) {
    if (x != 0) least = std::min(least, split(x).second);
  }
  IntegerRows rows(a.rows(), std::vector<Integer>(a.cols()));
  for (Eigen::Index i = 0; i < a.rows(); ++i) {
    for (Eigen::Index j = 0; j < a.cols(); ++j) {
      if (a(i, j) == 0) continue;
      const auto [odd, exponent] = split(a(i, j));
      rows[i][j] = odd * (Integer(1) << (exponent - least));
    }
  }
  return rows;
}

// One step of Bareiss's elimination, below and to the right of the pivot. Every entry stays a minor
// of the matrix, so each division is exact.
void eliminate(IntegerRows& rows, std::size_t row, std::size_t column, Integer& previous_pivot) {
  const std::vector<Integer>& pivot = rows[row];
  for (std::size_t i = row + 1; i < rows.size(); ++i) {
    for (std::size_t j = column + 1; j < pivot.size(); ++j) {
      rows[i][j] = (pivot[column] * rows[i][j] - rows[i][column] * pivot[j]) / previous_pivot;
    }
  }
  previous_pivot = pivot[column];
}

}  // namespace

int exact_rank(const Matrix& integers) {
  require_integers(integers);
  IntegerRows rows = scaled_to_integers(integers.midpoint());
  int rank = 0;
  Integer previous_pivot = 1;
  for (int j = 0; j < integers.columns(); ++j) {
    const auto found =
        std::find_if(rows.begin() + rank, rows.end(), [&](const auto& row) { return row[j] != 0; });
    if (found == rows.end()) continue;
    std::iter_swap(rows.begin() + rank, found);
    eliminate(rows, rank++, j, previous_pivot);
  }
  return rank;
}

bool is_exactly_semidefinite(const Matrix& symmetric) {
  if (!symmetric.is_exact() || !symmetric.midpoint().allFinite()) {
    throw std::invalid_argument("only a matrix of exact finite entries is exactly semidefinite");
  }
  const Interval least = spectrum(symmetric).smallest();
  if (!least.contains(0)) return least.lower() > 0;
  // Each pivot must be positive, or else zero with the rest of its row.
  IntegerRows rows = scaled_to_integers(symmetric.midpoint());
  Integer previous_pivot = 1;
  for (int i = 0; i < symmetric.size(); ++i) {
    if (rows[i][i] > 0) {
      eliminate(rows, i, i, previous_pivot);
    } else if (std::any_of(rows[i].begin() + i, rows[i].end(),
                           [](const Integer& x) { return x != 0; })) {
      return false;
    }
  }
  return true;
}

Inertia inertia(const Matrix& symmetric_integers) {
  require_integers(symmetric_integers);
  const Spectrum lambda = spectrum(symmetric_integers);
  Inertia counts;
  Interval product = 1;
  double doubt = 0;
  for (int i = 0; i < lambda.size(); ++i) {
    if (lambda[i].contains(0)) {
      ++counts.zero;
      doubt = std::max(doubt, lambda[i].magnitude());
    } else {
      ++(lambda[i].lower() > 0 ? counts.positive : counts.negative);
      product *= abs(lambda[i]);
    }
  }
  // The eigenvalues that are not zero multiply to an integer, which cannot lie between 0 and 1.
  const bool all_doubtful_are_zero = doubt < 1 && (product * doubt).upper() < 1;
  if (!all_doubtful_are_zero && exact_rank(symmetric_integers) != lambda.size() - counts.zero) {
    throw GaveUp("an eigenvalue is too near zero for its sign to be known");
  }
  return counts;
}

}  // namespace lemmacheck
