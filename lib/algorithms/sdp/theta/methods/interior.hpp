#pragma once

#include "algorithms/sdp/theta/bounds.hpp"

namespace lemmacheck::sdp {

// Theta can be posed with a constraint for each edge, or with one for each non-edge and vertex.
// The lesser of the two counts.
double interior_constraint_count(const Graph& graph);

// Tightens the bounds by the interior-point method on the smaller of the two programs. It starts
// from the best X and M so far, moved into the interior.
void tighten_by_interior_point(ThetaBounds& bounds);

}  // namespace lemmacheck::sdp
