#pragma once

#include "algorithms/ladder/ball.hpp"
#include "algorithms/numeric/approximate_eigensystem.hpp"

namespace lemmacheck::ladder {

inline constexpr int kMaxBallEigenOrder = 100;

// Arb's own eigensolvers need distinct eigenvalues. This one starts from the decomposition in
// doubles, and refines it by Jacobi's rotations, which converge quadratically from there.
ApproximateEigensystem<Table<Ball>> ball_eigensystem(const Table<Ball>& symmetric);

}  // namespace lemmacheck::ladder
