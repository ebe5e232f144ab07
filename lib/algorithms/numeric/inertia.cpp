#include "algorithms/numeric/inertia.hpp"

#include <algorithm>
#include <optional>

#include "algorithms/ladder/exact_counts.hpp"
#include "algorithms/ladder/recording.hpp"

namespace lemmacheck {
namespace {

// Nothing if the doubles leave a sign in doubt.
std::optional<Inertia> inertia_by_doubles(const Matrix& symmetric) {
  const ladder::LibraryCall call;
  const Spectrum lambda = spectrum(symmetric);
  Inertia counts;
  Interval product = 1;
  double doubt = 0;
  for (int i = 0; i < lambda.size(); ++i) {
    if (lambda[i].is_nan()) throw std::domain_error("a NaN appeared in a matrix");
    if (lambda[i].contains(0)) {
      ++counts.zero;
      doubt = std::max(doubt, lambda[i].magnitude());
    } else {
      ++(lambda[i].lower() > 0 ? counts.positive : counts.negative);
      product *= abs(lambda[i]);
    }
  }
  if (doubt == 0) return counts;
  if (!symmetric.is_exact()) return std::nullopt;
  // Of integers, the eigenvalues that are not zero multiply to an integer, which cannot lie between
  // 0 and 1.
  const auto entries = symmetric.midpoint().array();
  const bool all_doubtful_are_zero =
      (doubt < 1 && (product * doubt).upper() < 1 && (entries == entries.round()).all()) ||
      exact_rank(symmetric) == lambda.size() - counts.zero;
  return all_doubtful_are_zero ? std::optional(counts) : std::nullopt;
}

}  // namespace

int exact_rank(const Matrix& a) { return ladder::rank_of(a); }

Inertia inertia(const Matrix& symmetric) {
  if (const std::optional<Inertia> counts = inertia_by_doubles(symmetric)) return *counts;
  // A polynomial with real roots alone has as many positive ones as changes of sign (Descartes).
  const std::vector<int> signs = ladder::signs_of_characteristic_polynomial(symmetric);
  Inertia counts;
  while (signs[counts.zero] == 0) ++counts.zero;
  int last = signs[counts.zero];
  for (const int sign : signs) {
    if (sign != -last) continue;
    ++counts.positive;
    last = sign;
  }
  counts.negative = symmetric.size() - counts.zero - counts.positive;
  return counts;
}

bool is_exactly_semidefinite(const Matrix& symmetric) {
  if (symmetric.size() == 0) return true;
  const Interval least = spectrum(symmetric).smallest();
  return least.upper() < 0 ? false : least.lower() >= 0 || inertia(symmetric).negative == 0;
}

}  // namespace lemmacheck
