#pragma once

#include <cstdint>

namespace lemmacheck {

// The exact one-sided test of "each of these samples fails with probability at most δ".
class BinomialTest {
 public:
  // If the statement is true, the test rejects it with probability at most `level`.
  BinomialTest(std::int64_t samples, double delta, double level);

  // False if not even a failure of every sample would be enough.
  bool can_reject() const { return critical_ <= samples_; }
  bool rejects(std::int64_t failures) const { return failures >= critical_; }
  // The least true failure rate that is rejected with that probability.
  double detectable_rate(double power) const;

 private:
  std::int64_t samples_;
  std::int64_t critical_ = 1;
};

}  // namespace lemmacheck
