#include "harness/generators/scalars.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "harness/generators/simplify.hpp"

namespace lemmacheck::gen {
namespace {

constexpr double kShareOfEnds = 0.1;

template <class T>
Generator<T> empty_range(T low, T high) {
  return Generator<T>(
      faulty_source(1, fmt::format("a generator cannot draw from {} to {}", low, high)));
}

// Numbers in [low, high], drawn and moved uniformly on the scale that `position` maps them to.
Generator<double> reals(double low, double high, double (*position)(double),
                        double (*number)(double)) {
  const double length = position(high) - position(low);
  if (!(length >= 0 && std::isfinite(length))) return empty_range(low, high);
  const auto clamped = [=](double x) { return std::clamp(x, low, high); };
  const auto draw = [=](Random& random) {
    if (random.coin(kShareOfEnds)) return random.coin() ? low : high;
    const double x = number(position(low) + random.uniform() * length);
    const double round = std::round(4 * x) / 4;
    return clamped(low <= round && round <= high && random.coin(0.1) ? round : x);
  };
  const auto is_inside = [=](double x) { return low < x && x < high; };
  return Generator<double>(refined_source(any_value(draw).source(), {.is_drawn = is_inside}))
      .with_move([=](double x, Random& random) {
        return clamped(
            number(position(x) + length * random.log_uniform(1e-5, 0.3) * random.normal()));
      })
      .with_shrinks(simpler_numbers)
      .such_that([=](double x) { return low <= x && x <= high; });
}

}  // namespace

Generator<int> integer(int low, int high) {
  if (low > high) return empty_range(low, high);
  const auto clamped = [=](double x) { return static_cast<int>(std::clamp<double>(x, low, high)); };
  const double count = 1.0 + high - low;
  const auto draw = [=](Random& random) {
    if (random.coin(kShareOfEnds)) return random.coin() ? low : high;
    return clamped(low + std::floor(random.uniform() * count));
  };
  return any_value(draw)
      .with_move([=](int x, Random& random) {
        return clamped(x + random.sign() * std::floor(random.log_uniform(1, 2 + count / 4)));
      })
      .with_shrinks([=](int x) {
        std::vector<int> candidates;
        for (int step = x - clamped(0); step != 0; step /= 2) candidates.push_back(x - step);
        return candidates;
      })
      .such_that([=](int x) { return low <= x && x <= high; });
}

Generator<double> real(double low, double high) {
  const auto same = [](double x) { return x; };
  return reals(low, high, same, same);
}

Generator<double> log_real(double low, double high) { return reals(low, high, std::log, std::exp); }

Generator<double> probability() {
  constexpr double kLeast = 1e-4;
  return reals(
      kLeast, 1 - kLeast, [](double p) { return std::asin(std::sqrt(p)); },
      [](double angle) { return std::sin(angle) * std::sin(angle); });
}

Generator<std::uint64_t> seed() {
  return any_value([](Random& random) -> std::uint64_t { return random() >> 32; });
}

}  // namespace lemmacheck::gen
