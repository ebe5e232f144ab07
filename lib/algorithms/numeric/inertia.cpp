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

}  // namespace

int exact_rank(const Matrix& integers) {
  using Integer = boost::multiprecision::cpp_int;
  require_integers(integers);
  std::vector<std::vector<Integer>> rows(integers.rows());
  for (int i = 0; i < integers.rows(); ++i) {
    for (const double entry : integers.midpoint().row(i)) {
      rows[i].emplace_back(static_cast<std::int64_t>(entry));
    }
  }
  // Bareiss's elimination: every entry stays a minor of the matrix, so each division is exact.
  int rank = 0;
  Integer previous_pivot = 1;
  for (int j = 0; j < integers.columns(); ++j) {
    const auto found =
        std::find_if(rows.begin() + rank, rows.end(), [&](const auto& row) { return row[j] != 0; });
    if (found == rows.end()) continue;
    std::iter_swap(rows.begin() + rank, found);
    const auto& pivot = rows[rank++];
    for (int i = rank; i < integers.rows(); ++i) {
      for (int l = j + 1; l < integers.columns(); ++l) {
        rows[i][l] = (pivot[j] * rows[i][l] - rows[i][j] * pivot[l]) / previous_pivot;
      }
    }
    previous_pivot = pivot[j];
  }
  return rank;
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
