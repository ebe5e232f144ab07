#include "harness/judge/power.hpp"

namespace lemmacheck {
namespace {

// How many times the claimed rate the true one must be, to be seen.
double blindness(double claimed, double detectable) { return detectable / (1e-9 + claimed); }

double of_best(const Power& power) {
  return blindness(power.claimed_failure_rate, power.detectable_failure_rate);
}

double of_weakest(const Power& power) {
  return blindness(power.weakest_claimed_failure_rate.value_or(1),
                   power.weakest_detectable_failure_rate.value_or(0));
}

}  // namespace

std::optional<Power> joint_power(const std::optional<Power>& a, const std::optional<Power>& b) {
  if (!a || !b) return a ? a : b;
  Power joint = of_best(*b) < of_best(*a) ? *b : *a;
  const Power& weaker = of_weakest(*b) > of_weakest(*a) ? *b : *a;
  joint.weakest_claimed_failure_rate = weaker.weakest_claimed_failure_rate;
  joint.weakest_detectable_failure_rate = weaker.weakest_detectable_failure_rate;
  joint.points = a->points + b->points;
  return joint;
}

}  // namespace lemmacheck
