#pragma once

#include "harness/tally.hpp"

namespace lemmacheck {

using Judge = std::function<Outcome(const Input&, Notes)>;

struct Shrunk {
  Trial simplest;
  Outcome worst;  // the greatest margin met on the way
};

// Takes the source's simpler candidates for as long as they fail in the same way: a violation never
// shrinks into an error, or out of its hypothesis. Stops early after 20 s or on `interrupted`.
Shrunk shrink(const Source& source, Trial failure, const Judge& judge,
              const std::function<bool()>& interrupted);

}  // namespace lemmacheck
