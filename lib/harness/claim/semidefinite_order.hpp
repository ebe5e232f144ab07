#pragma once

#include "harness/claim/truth.hpp"

namespace lemmacheck {

// A ⪰ 0. The margin is about −λₙ/‖A‖. A tie is decided exactly if the matrix is exact.
Truth is_positive_semidefinite(const Matrix& symmetric);

// A ⪯ B, with the margin relative to the greater of their norms.
Truth semidefinite_at_most(const Matrix& a, const Matrix& b);

}  // namespace lemmacheck
