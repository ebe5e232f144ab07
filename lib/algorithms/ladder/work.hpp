#pragma once

#include "algorithms/ladder/failures.hpp"

namespace lemmacheck::ladder {

// Work is counted, not timed, so that it limits a case in the same way on any machine. The unit is
// a product of two balls of 256 bits, about 50 ns.
inline constexpr double kMostWorkOnACase = 2e8;

// Charges the work to this thread's tape before it is done. Throws OutOfReach if it is too much.
void spend(double work);

}  // namespace lemmacheck::ladder
