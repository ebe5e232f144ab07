#pragma once

#include <functional>
#include <optional>

#include "harness/judge/counts.hpp"
#include "harness/judge/trial.hpp"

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
  std::optional<Trial> summary;  // the last
  std::optional<Power> power;
  std::int64_t cost = 0;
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
  // One that stands for cases that are counted already, as a point does for its samples.
  void add_summary(const Trial& trial);
  // Counts a case that was added before with its new outcome.
  void replace(const Trial& before, Outcome outcome);
  std::vector<Trial> take_overlaps();
  // Appends the cases that came after these.
  void merge(Tally later);
  // The same for cases that count only if something is wrong with them, or for a class that no
  // other case is in.
  void merge_findings(Tally later);
  // With the premises by name.
  Counts all_counts() const;
  // The claim is refuted, or is undecided and further cases cost too much.
  bool is_over() const;

 private:
  std::map<std::string, std::int64_t> other_classes_;

  void keep_examples(const Trial& trial);
  void merge_examples(Tally later);
};

// Runs work(i, tally) for i = 0, …, count − 1 in parallel, with the result of running them in order
// up to the first violation.
Tally tally_in_order(std::int64_t count, const std::function<void(std::int64_t, Tally&)>& work,
                     std::int64_t shortest_chunk = 1);

}  // namespace lemmacheck
