#pragma once

#include "harness/judge/options.hpp"
#include "harness/judge/tally.hpp"

namespace lemmacheck {

// The most often that a true probabilistic claim is refuted, over all its points and shards.
inline constexpr double kFalseAlarmRate = 1e-9;

// Judges a probabilistic claim by exact binomial tests at several parameter points. A point with
// suspiciously many failures, though too few to reject it, is tested once more on many fresh
// samples. So there are at most two tests a point, and they share the false-alarm rate equally.
class ChanceTester {
 public:
  // `given_points` are tested besides the generated ones.
  ChanceTester(const ClaimDefinition& claim, const RunOptions& options, int given_points);

  // The counts are of samples, and a violation is a point whose test rejected.
  Tally test_given(const Specimen& point);
  Tally test_generated();

  // The test at another point, on the random numbers that gave the violation.
  Outcome judge_point(const Specimen& point, Notes notes) const;
  // The --seed with which test_given() draws those numbers.
  std::uint64_t violation_seed() const { return violation_seed_; }
  // Nothing until a point has been tested.
  const std::optional<Power>& power() const { return power_; }

 private:
  struct Point {
    Trial trial;                   // its outcome is that of the body, before any sample
    std::optional<Chance> chance;  // if the bound says something
    std::uint64_t seed;
  };

  Point prepare(const std::function<Specimen()>& make, std::uint64_t seed, Notes notes) const;
  // Counts the point towards the power, or else in `skipped`.
  bool admit(const Point& point, Tally& skipped);
  Tally sample(const Point& point) const;

  const ClaimDefinition& claim_;
  const RunOptions& options_;
  std::int64_t samples_;  // at each point
  std::int64_t points_;   // in this shard
  double level_;
  std::uint64_t violation_seed_;
  std::optional<Power> power_;
};

}  // namespace lemmacheck
