#pragma once

#include "harness/options.hpp"
#include "harness/tally.hpp"

namespace lemmacheck {

using Judge = std::function<Outcome(const Specimen&, const Care&)>;

struct Shrunk {
  Trial simplest;
  Outcome worst;  // the greatest margin met on the way
};

// Takes the generator's simpler candidates for as long as they fail in the same way: a violation
// never shrinks into an error, or out of its hypothesis. Where that leaves a generated violation
// stuck, short searches among smaller sizes look for another. Stops early after 20 s.
Shrunk shrink(const ClaimDefinition& claim, const Trial& failure, const Judge& judge,
              const RunOptions& options);

}  // namespace lemmacheck
