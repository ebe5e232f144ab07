#include "harness/semidefinite_order.hpp"

#include "algorithms/numeric/inertia.hpp"

namespace lemmacheck {

Truth is_positive_semidefinite(const Matrix& symmetric) {
  return semidefinite_at_most(Matrix::zero(symmetric.size()), symmetric);
}

Truth semidefinite_at_most(const Matrix& a, const Matrix& b) {
  const Matrix difference = b - a;
  const Interval scale = max(norm(a), norm(b));
  const Interval least = spectrum(difference).smallest();
  const Truth computed = scale.lower() > 0 ? least / scale >= 0 : least >= 0;
  if (computed.state() != Truth::State::kTight || !difference.is_exact()) return computed;
  return is_exactly_semidefinite(difference);
}

}  // namespace lemmacheck
