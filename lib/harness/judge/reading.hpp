#pragma once

#include <cfenv>
#include <functional>

#include "algorithms/ladder/rung.hpp"
#include "harness/claim/case.hpp"
#include "harness/judge/outcome.hpp"

// One run of a body, on one rung.
namespace lemmacheck {

struct Case {
  std::function<Truth()> body;
  std::function<Given()> given = [] { return Given{.is_discrete = true}; };

  // Then a tie is seldom a near miss.
  bool is_discrete() const { return given().is_discrete; }
};

struct Conditions {
  Rung rung = Rung::kRoutine;
  int rounding = FE_TONEAREST;
  Notes notes = Notes::kSkip;
};

// An overlap that steers the outcome makes it kUndecided, and a wide one that does not kUnsettled.
// It starts from the default floating-point environment, whatever a linker flag has made of that.
Outcome read(const Case& one, const Conditions& conditions);

// Within a body: what it has come across so far, in making its input, says nothing of the claim.
void forget_doubts();

// Is given the event of a probabilistic claim while the body still runs, so that the event may
// refer to the body's variables.
struct Sampler {
  int event;  // as in Chance
  std::function<void(const Event&)> sample;
};

// What the body returns. The sampler may be null. Call it within a Case.
Chance run_with_sampler(const std::function<Chance()>& body, const Sampler* sampler);

}  // namespace lemmacheck
