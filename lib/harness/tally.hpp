#pragma once

#include <functional>
#include <optional>

#include "harness/result.hpp"
#include "harness/trial.hpp"

namespace lemmacheck {

// Counts of a run of cases, and the first of each kind worth showing.
struct Tally {
  Counts counts;
  std::optional<Trial> violation;
  std::optional<Trial> closest;  // the greatest margin
  std::optional<Outcome> discarded;
  std::optional<Trial> undecided;  // a broken case, if there was one
  std::optional<Trial> skipped;
  std::optional<Trial> unsettled;
  std::vector<Premise> premises;
  bool has_fickle_case = false;   // a violation that another rounding mode undoes
  std::int64_t work_in_vain = 0;  // on cases that stayed undecided
  // Cases that might still climb, as far as there is room for them.
  std::vector<Trial> overlaps{};
  std::int64_t overlap_entries = 0;
  // The cases since those were last taken, each weighted by what its size costs in doubles.
  double discrete_load = 0;
  double real_load = 0;

  void add(Trial trial);
  // Counts a case that was added before with its new outcome.
  void replace(const Trial& before, Outcome outcome);
  std::vector<Trial> take_overlaps();
  // Appends the cases that came after these.
  void merge(Tally later);
  // The claim is refuted, or is undecided and further cases cost too much.
  bool is_over() const;
};

// Runs work(i, tally) for i = 0, …, count − 1 in parallel, with the result of running them in order
// up to the first violation.
Tally tally_in_order(std::int64_t count, const std::function<void(std::int64_t, Tally&)>& work);

}  // namespace lemmacheck
