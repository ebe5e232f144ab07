#pragma once

#include <optional>

namespace lemmacheck {

// What the test of a probability can see. A rate is detectable if it is refuted 99 times in 100.
struct Power {
  int points = 0;
  double false_alarm_rate = 0;
  // At the point that could detect the least excess.
  double claimed_failure_rate = 0;
  double detectable_failure_rate = 1;
  // And at the one that needs the greatest.
  std::optional<double> weakest_claimed_failure_rate{};
  std::optional<double> weakest_detectable_failure_rate{};
};

// Of the points of both.
std::optional<Power> joint_power(const std::optional<Power>& a, const std::optional<Power>& b);

}  // namespace lemmacheck
