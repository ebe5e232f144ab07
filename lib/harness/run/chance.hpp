#pragma once

#include "harness/judge/samples.hpp"

namespace lemmacheck {

// The most often that a true probabilistic claim is refuted, over all its points and shards.
inline constexpr double kFalseAlarmRate = 1e-9;

// One that --seed can give back, and that a reader of JSON keeps exact.
inline std::uint64_t seed_from(Random& random) { return random() >> 12; }

// Judges a probabilistic claim by exact binomial tests at several parameter points. A point with
// suspiciously many failures, though too few to reject it, is tested again on 20 times as many
// fresh samples, and so once more. All tests share the false-alarm rate equally.
class ChanceTester {
 public:
  // Besides the generated points, the rate is shared with the saved ones and with one series.
  ChanceTester(const ClaimDefinition& claim, const RunOptions& options, int saved_points = 0);

  // The counts are of samples, and a violation is a point whose test rejected.
  Tally test_generated() const;
  // A saved point, or one that other samples have made a suspect. In a series of unknown length,
  // `serial` counts the points from 1, and each gets a smaller part of the rate of one.
  Tally test_chosen(const Specimen& point, std::uint64_t seed, std::int64_t serial = 0) const;
  // The same for a point of a list, as one case. No sample is spent on it without suspicion.
  Trial test_listed(const std::function<Specimen()>& make, std::int64_t serial) const;

  // The test of a chosen point, on the random numbers that gave that violation, and on no more of
  // them: a simpler point should not fail so narrowly that it takes longer to show.
  Outcome judge_point(const Specimen& point, const Trial& violation, Notes notes) const;

 private:
  static constexpr int kTests = 3;

  struct Test {
    std::uint64_t seed;
    bool is_suspect = false;
    std::int64_t serial = 0;
    Notes notes = Notes::kSkip;
    int most_tests = kTests;
  };

  double level_of(const Test& test) const;
  // Nothing if the samples are too few to refute the bound.
  std::optional<Power> power_at(const Point& point, const Test& test) const;
  Tally run(const Point& point, const Test& test) const;

  const ClaimDefinition& claim_;
  const RunOptions& options_;
  std::int64_t samples_;  // at each point
  std::int64_t points_;   // in this shard
  double level_;
};

}  // namespace lemmacheck
