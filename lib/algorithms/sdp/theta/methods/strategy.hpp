#pragma once

#include "algorithms/sdp/theta/bounds.hpp"

namespace lemmacheck::sdp {

// Runs the methods, cheapest first, until the bounds converge, the caller stops them or none can
// gain more. The choice rests on counts of operations and never on a clock, so it is repeatable.
void tighten(ThetaBounds& bounds);

}  // namespace lemmacheck::sdp
