#pragma once

#include <atomic>
#include <limits>

#include "harness/judge/climber.hpp"

namespace lemmacheck {

// What one part of an attack may spend. Both limits are counted, so that a seed gives one result on
// any machine and any number of threads.
struct Budget {
  std::int64_t evaluations = std::numeric_limits<std::int64_t>::max();
  double cost = std::numeric_limits<double>::infinity();  // see numeric/cost.hpp

  // For a claim of the usual size: so many evaluations for each of its cases, and about so many
  // seconds of one core. It grows and shrinks with the cases of the run.
  static Budget of(const ClaimDefinition& claim, const RunOptions& options, double per_case,
                   double seconds);
  Budget share(double part) const;
  bool is_spent_by(const Tally& tally) const {
    return tally.counts.total() >= evaluations || static_cast<double>(tally.cost) >= cost;
  }
};

// A body's own loops are not counted, so a slow one could overrun a budget without end. These
// options also stop once the process has computed for far longer than the cost allows for.
class SafetyValve {
 public:
  SafetyValve(const RunOptions& options, const Budget& budget);
  SafetyValve(const SafetyValve&) = delete;
  SafetyValve& operator=(const SafetyValve&) = delete;

  const RunOptions& options() const { return options_; }
  bool has_opened() const { return has_opened_; }

 private:
  RunOptions options_;
  mutable std::atomic<bool> has_opened_ = false;
};

// Processor time.
double seconds_of_this_thread();

using MakeCase = std::function<Trial(std::int64_t)>;

// Adds the cases 0, …, count − 1 to the tally, in parallel, until it is over or has spent the
// budget. Their overlaps climb. Says whether it got through them all.
bool run_in_turn(std::int64_t count, const MakeCase& make, const Budget& budget, Climber& climber,
                 Tally& tally, const RunOptions& options);

}  // namespace lemmacheck
