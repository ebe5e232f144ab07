#pragma once

#include "algorithms/numeric/random.hpp"
#include "algorithms/sdp/program.hpp"

namespace lemmacheck {

struct FeasiblePair {
  SemidefiniteProgram program;
  Matrix x;  // feasible for (5.1)
  Vector y;  // feasible for (5.2)
};

// Whether X and Z are positive definite, so that both programs have interior points, or of any
// rank.
enum class Feasibility { kStrict, kAny };

// A program of small integers, built around random X ⪰ 0, Z ⪰ 0 and y: b = ⟨A, X⟩, C = Z + Σ yᵢAᵢ.
// There are at most n(n + 1)/2 constraints, and they are linearly independent.
FeasiblePair random_feasible_pair(int size, int constraints, Feasibility feasibility,
                                  Random& random);

}  // namespace lemmacheck
