#pragma once

#include <functional>
#include <optional>

#include "harness/claim.hpp"
#include "harness/outcome.hpp"
#include "harness/result.hpp"

namespace lemmacheck {

struct Trial {
  Specimen specimen;
  Outcome outcome;
  std::string origin{};
  // False if its generator threw, so that there is no input to show.
  bool has_input = true;
  // A saved case is reported as it is.
  bool is_saved = false;
};

// Makes a specimen and runs the claim on it. What the generator throws is an outcome too.
Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make,
                Notes notes = Notes::kSkip);

// Counts of a run of cases, and the first of each kind worth showing.
struct Tally {
  Counts counts;
  std::optional<Trial> violation;
  std::optional<Trial> closest;  // the greatest margin
  std::optional<Outcome> discarded;
  std::optional<Trial> undecided;  // a broken case, if there was one

  void add(const Trial& trial);
  // Appends the cases that came after these.
  void merge(Tally later);
};

// Runs work(i, tally) for i = 0, …, count − 1 in parallel, with the result of running them in order
// up to the first violation.
Tally tally_in_order(std::int64_t count, const std::function<void(std::int64_t, Tally&)>& work);

}  // namespace lemmacheck
