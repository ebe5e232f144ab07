#pragma once

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"

namespace lemmacheck {

// Parameters of a probabilistic claim.
struct Point {
  Trial trial;                   // its outcome is that of the body, before any sample
  std::optional<Chance> chance;  // if the bound says something
};

Point point_of(const ClaimDefinition& claim, const std::function<Specimen()>& make, Notes notes);

// A fixed number of samples of a probabilistic claim's event, at one point.
class Samples {
 public:
  struct Count {
    std::int64_t failures = 0;
    std::int64_t first_failure = 0;
    std::optional<double> nearest;  // the greatest margin of a sample
    Tally tally;                    // in which a failed sample is a case like any other
  };

  // The point's outcome is that of the body, and `event` is as in its Chance.
  Samples(const ClaimDefinition& claim, const Trial& point, int event, Random streams,
          std::int64_t size, const RunOptions& options);

  // Failures need confirming only if there are enough of them to refute the claim.
  Count count(bool confirms) const;
  // Adds what a failed sample compared and noted, and how to draw it again.
  void describe(std::int64_t index, std::vector<std::string>& notes) const;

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
                 int most_draws = kMostDraws, std::uint64_t* state = nullptr) const;

  const ClaimDefinition& claim_;
  const Trial& point_;
  int event_;
  Random streams_;
  std::int64_t size_;
  const RunOptions& options_;
};

}  // namespace lemmacheck
