#pragma once

#include "harness/judge/trial.hpp"

namespace lemmacheck {

using Judge = std::function<Outcome(const Specimen&, const Care&)>;

struct Shrunk {
  Trial simplest;
  Outcome worst;  // the greatest margin met on the way
};

// Takes the domain's simpler candidates for as long as they fail in the same way: a violation never
// shrinks into an error, or out of its hypothesis.
Shrunk shrink(const Domain& domain, const Trial& failure, const Judge& judge,
              const std::function<bool()>& interrupted);

}  // namespace lemmacheck
