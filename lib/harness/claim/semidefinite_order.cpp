#include "harness/claim/semidefinite_order.hpp"

#include "algorithms/ladder/recording.hpp"
#include "algorithms/numeric/inertia.hpp"

namespace lemmacheck {

Truth is_positive_semidefinite(const Matrix& symmetric) {
  return semidefinite_at_most(Matrix::zero(symmetric.size()), symmetric);
}

Truth semidefinite_at_most(const Matrix& a, const Matrix& b) {
  const Matrix difference = b - a;
  const double size = [&] {
    const ladder::LibraryCall call;
    return max(norm(a), norm(b)).lower();
  }();
  const Interval least = spectrum(difference).smallest();
  const Truth computed =
      size > 0 ? Truth({least / Interval::between(size, size), Relation::kGreaterEqual, 0}, true, 1)
               : least >= 0;
  if (!computed.is_open() || !difference.is_exact()) return computed;
  return is_exactly_semidefinite(difference);
}

}  // namespace lemmacheck
