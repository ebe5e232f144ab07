#pragma once

#include "algorithms/sdp/theta_bounds.hpp"
#include "algorithms/sdp/theta_newton.hpp"

namespace lemmacheck::sdp {

// Tries to prove the tolerance with factorisations alone, which is far cheaper than finding the
// best bounds that the iterate gives. Once the residual is within 30 tolerances, X is lifted by a
// fifth of one, or more if it must be, and M gets the rest.
void try_to_finish(ThetaBounds& bounds, const ThetaNewton& newton);

// Runs the methods, cheapest first, until the bounds converge, the caller stops them or none can
// gain more. The choice rests on counts of operations and never on a clock, so it is repeatable.
void tighten(ThetaBounds& bounds);

}  // namespace lemmacheck::sdp
