#pragma once

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"

namespace lemmacheck {

// A fixed number of samples of a probabilistic claim's event, at one point.
class Samples {
 public:
  struct Count {
    std::int64_t failures = 0;
    Tally tally;  // in which a failed sample is a case like any other
  };

  // The point's outcome is that of the body, and `event` is as in its Chance.
  Samples(const ClaimDefinition& claim, const Trial& point, int event, Random streams,
          std::int64_t size, const RunOptions& options);

  // Failures need confirming only if there are enough of them to refute the claim.
  Count count(bool confirms) const;

 private:
  // For what the event assumes. If one draw in thirty meets it, a sample fails to once in 10¹⁴.
  static constexpr int kMostDraws = 1000;

  struct Pass : Count {
    std::int64_t rounded_failures = 0;  // of those, the ones that may rest on the body's rounding
    std::vector<std::int64_t> first_tight;
  };

  bool is_fickle() const;
  Pass pass(const Care& care) const;
  // The event may be null. The body then runs again for each sample, as it does on the higher
  // rungs.
  Outcome sample(const Event* event, std::int64_t index, const Care& care,
                 int most_draws = kMostDraws) const;

  const ClaimDefinition& claim_;
  const Trial& point_;
  int event_;
  Random streams_;
  std::int64_t size_;
  const RunOptions& options_;
};

}  // namespace lemmacheck
