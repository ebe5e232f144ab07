#pragma once

#include <functional>
#include <string>

#include "harness/claim/claim.hpp"
#include "harness/judge/judge.hpp"
#include "harness/judge/power.hpp"

namespace lemmacheck {

struct Trial {
  Specimen specimen;
  Outcome outcome;
  std::string origin{};
  // False if its generator threw, so that there is no input to show.
  bool has_input = true;
  // A saved case is reported as it is.
  bool is_saved = false;
  // It is one of all graphs up to some order, which are counted by order.
  bool is_listed = false;
  // Of a point at which a probability was tested.
  std::uint64_t seed = 0;
  int tests = 0;
  std::optional<Power> power{};
};

// For what makes a specimen: discards the case if there is none.
Specimen member(std::optional<Specimen> specimen);

// Makes a specimen and judges the claim on it. What the generator throws is an outcome too.
Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make,
                const Care& care = {});

// The same with another body than the claim's, as for a probability.
Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make,
                const std::function<Truth(const Input&)>& body, const Care& care);

// body(input) on this thread's rung, with the input built there if that makes it more accurate.
Truth run_on_input(const ClaimDefinition& claim, const Specimen& specimen,
                   const std::function<Truth(const Input&)>& body);
// Whether it is graphs and small integers.
bool is_discrete(const Input& input);
Given given_of(const Specimen& specimen);

}  // namespace lemmacheck
