#pragma once

#include "harness/options.hpp"
#include "harness/tally.hpp"

namespace lemmacheck {

// Overlaps under <=, >= and == can be too many to climb. This takes a tally's widest, its simplest
// and the others as they came, in turn, for as long as a budget of work lasts. Each case that has
// been run adds to that budget.
class Climber {
 public:
  // In the units of RungScope::work(), for each case.
  struct Rates {
    std::int64_t wide;  // for overlaps of fewer than ten digits, and for ties in a hypothesis
    // The others are all but always equalities, which on discrete input the exact rung can prove.
    std::int64_t discrete;
    std::int64_t real;
    int fewest_wide;  // that climb whatever they cost
  };
  static constexpr Rates kOfRandomCases{
      .wide = 2000, .discrete = 100, .real = 20, .fewest_wide = 9};
  static constexpr Rates kOfASearch{.wide = 200, .discrete = 10, .real = 10, .fewest_wide = 0};

  Climber(const ClaimDefinition& claim, const RunOptions& options, const Rates& rates);

  // Counts those that climb anew, and empties the tally's list of overlaps.
  void settle(Tally& tally);

 private:
  struct Purse {
    std::int64_t work = 0;
    int free_climbs = 0;

    bool can_pay() const { return work > 0 || free_climbs > 0; }
  };

  void climb(const std::vector<const Trial*>& overlaps, Purse& purse, Tally& tally);

  const ClaimDefinition& claim_;
  const RunOptions& options_;
  Rates rates_;
  Purse wide_;
  Purse discrete_;
  Purse real_;
  std::int64_t cases_paid_ = 0;
  int fruitless_ = 0;  // climbs that left a tight case as loose as it was, as a solver's is
};

}  // namespace lemmacheck
