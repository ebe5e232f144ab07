#pragma once

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"

namespace lemmacheck {

// Overlaps under <=, >= and == can be too many to climb. This takes a tally's widest, its simplest
// and the others as they came, in turn, for as long as a budget of work lasts. Each case that has
// been run adds to that budget.
class Climber {
 public:
  // In the units of RungScope::work(), for each small case. A large one earns more.
  struct Rates {
    double wide;  // for overlaps of fewer than ten digits, and for ties in a hypothesis
    // The others are all but always equalities, which on discrete input the exact rung can prove.
    double discrete;
    double real;
    int fewest_wide;  // that climb whatever they cost
  };
  static constexpr Rates kOfRandomCases{.wide = 1500, .discrete = 60, .real = 8, .fewest_wide = 9};
  static constexpr Rates kOfASearch{.wide = 50, .discrete = 2, .real = 5, .fewest_wide = 0};

  Climber(const ClaimDefinition& claim, const RunOptions& options, const Rates& rates);

  // Counts those that climb anew, and empties the tally's list of overlaps.
  void settle(Tally& tally);

 private:
  struct Purse {
    double work = 0;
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
  int fruitless_ = 0;  // climbs that left a tight case as loose as it was, as a solver's is
};

}  // namespace lemmacheck
