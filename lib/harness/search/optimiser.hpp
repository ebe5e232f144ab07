#pragma once

#include "harness/judge/trial.hpp"

namespace lemmacheck {

// Judges and counts a case, or gives nothing once the search has to stop.
using Attempt = std::function<std::optional<Trial>(const std::function<Specimen()>&)>;

// Climbs the margin over the real coordinates of all inputs at once, by BFGS on finite
// differences. Where it ends at an equality case, it jumps away and climbs again. Gives the case
// with the greatest margin, which may be the start; or nothing if the inputs have no coordinates.
std::optional<Trial> optimise(const Domain& domain, Trial start, Random& random,
                              const Attempt& attempt);

}  // namespace lemmacheck
