#pragma once

#include <vector>

#include "algorithms/numeric/random.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

struct Net {
  // Unit vectors, each two of them more than ε apart.
  std::vector<Vector> points;
  // Proved: every unit vector is within this of some point. If it is at most ε, which fails only
  // when it is a near thing, no point can be added and the set is maximal.
  double radius = 0;
};

// An ε-separated set of the unit sphere in ℝⁿ, for n ≤ 6 and ε ≥ 1/100; it takes time (1/ε)ⁿ⁻¹.
// The faces of the cube, seen from the centre, are cut in halves until each piece lies within ε of
// one point. A piece whose middle is further than ε from all points gives a new one.
Net separated_net(int dimension, double epsilon, Random& random);

}  // namespace lemmacheck
