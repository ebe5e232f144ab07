#pragma once

#include "harness/judge/tally.hpp"

namespace lemmacheck {

// One walk of the search: which moves to take, and when to give up.
class Walk {
 public:
  // Draws its settings. It aims to last no more than `longest` steps.
  Walk(Trial start, std::int64_t longest, Random& random);

  const Specimen& position() const { return current_.specimen; }
  // Steps to the candidate, or stays.
  void consider(Trial candidate, Random& random);
  // False once it has gone too long without a new best.
  bool is_promising() const;

 private:
  // The height that the walk climbs, if the case has one.
  std::optional<double> height_of(const Outcome& outcome) const;

  // On a logarithmic scale every halving of the distance to the bound counts the same.
  bool is_logarithmic_;
  // Equality cases are a plateau at the very top, from which most walks would never come down.
  bool shuns_ties_;
  // The temperature, in units of the typical loss of a move, which the walk learns as it goes.
  double heat_;
  std::int64_t patience_;

  Trial current_;
  std::optional<double> height_;
  std::optional<double> best_;
  std::optional<double> log_typical_loss_;
  std::int64_t steps_ = 0;
  std::int64_t steps_since_best_ = 0;
};

}  // namespace lemmacheck
