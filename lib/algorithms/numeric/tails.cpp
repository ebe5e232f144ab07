#include "algorithms/numeric/tails.hpp"

#include <algorithm>
#include <stdexcept>

namespace lemmacheck {
namespace {

void require_probability(const Interval& p) {
  if (!(p.upper() >= 0 && p.lower() <= 1)) {
    throw std::invalid_argument(to_string(p) + " is not a probability");
  }
}

Interval tail_from(int trials, const Interval& p, int least) {
  if (least <= 0) return 1;
  if (least > trials || p.upper() == 0) return 0;
  // The terms span more than the range of a double, so both term and total are in units of
  // kUnit^exponent.
  constexpr double kUnit = 0x1p200;
  const Interval unit = kUnit;
  int exponent = 0;
  Interval term = 1;
  for (int i = 0; i < trials; ++i) {
    term *= p;
    for (; term.upper() < 1; --exponent) term *= unit;
  }
  const Interval odds = (1 - p) / p;
  Interval total = term;
  for (int i = trials; i > least; --i) {
    term *= odds * i / (trials - i + 1);
    total += term;
    if (total.upper() > kUnit) {
      term /= unit;
      total /= unit;
      ++exponent;
    }
  }
  for (; exponent < 0; ++exponent) total /= unit;
  for (; exponent > 0; --exponent) total *= unit;  // Only wide bounds rise so far.
  return total.clamped(0, 1);
}

}  // namespace

Interval binomial_tail(Whole trials, const Interval& p, const Interval& least) {
  require_probability(p);
  const Interval count = ceil(least);
  if (count.is_nan()) return count;
  // The tail falls as its start rises.
  const auto from = [&](double start) {
    return tail_from(trials, p, static_cast<int>(std::clamp<double>(start, 0, trials + 1.0)));
  };
  return count.is_exact() ? from(count.lower()) : hull(from(count.upper()), from(count.lower()));
}

Vector sum_distribution(const Vector& steps, const Vector& chances) {
  constexpr int kLargestStep = 100'000;
  std::vector<Interval> mass = {1};
  for (int i = 0; i < steps.size(); ++i) {
    const std::int64_t step = steps[i].integer().value_or(-1);
    if (step < 0 || step > kLargestStep) {
      throw std::invalid_argument("a step must be an integer from 0 to 100000");
    }
    require_probability(chances[i]);
    const auto shift = static_cast<std::size_t>(step);
    std::vector<Interval> next(mass.size() + shift);
    for (std::size_t s = 0; s < mass.size(); ++s) {
      next[s] += mass[s] * (1 - chances[i]);
      next[s + shift] += mass[s] * chances[i];
    }
    mass = std::move(next);
  }
  return Vector::from_entries(static_cast<int>(mass.size()), [&](int s) { return mass[s]; });
}

}  // namespace lemmacheck
