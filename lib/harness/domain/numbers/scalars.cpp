#include "harness/domain/numbers/scalars.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "harness/domain/simplify.hpp"

namespace lemmacheck::gen {
namespace {

constexpr double kShareOfEnds = 0.1;

template <class T>
Generator<T> empty_range(T low, T high) {
  return Generator<T>(faulty_domain(
      {&type_of<T>()}, fmt::format("a generator cannot draw from {} to {}", low, high)));
}

// The numbers from `low` to `high`.
template <class Number>
class RangeDomain : public Domain {
 public:
  RangeDomain(Number low, Number high) : Domain({&type_of<Number>()}), low_(low), high_(high) {}

  Specimen draw(Random& random, const Range& range) const override {
    const double x = random.coin(kShareOfEnds) ? (random.coin() ? low_ : high_) : inner(random);
    return of(range.share == 1 ? x : std::lerp(clamped(0), x, range.share));
  }

  std::optional<Specimen> move(const Specimen& specimen, Random& random) const override {
    return random.coin() ? of(near(number_in(specimen), random)) : draw(random, {});
  }

  bool shrink(const Specimen& specimen, const Offer& offer) const override {
    return std::ranges::any_of(simpler(number_in(specimen)),
                               [&](double x) { return x == clamped(x) && offer(of(x)); });
  }

  std::optional<Specimen> adopt(Input input) const override {
    const double x = number_in(input);
    return x == clamped(x) ? std::optional(of(x)) : std::nullopt;
  }

 protected:
  double clamped(double x) const { return std::clamp<double>(x, low_, high_); }

  virtual double inner(Random& random) const = 0;
  virtual double near(double x, Random& random) const = 0;
  virtual std::vector<double> simpler(double x) const = 0;

  Number low_;
  Number high_;

 private:
  using Held = std::conditional_t<std::is_integral_v<Number>, std::int64_t, double>;

  static double number_in(const Input& input) { return static_cast<double>(input[0].as<Held>()); }
  static double number_in(const Specimen& specimen) { return number_in(specimen.input); }

  Specimen of(double x) const {
    return {.input = {static_cast<Number>(clamped(x))},
            .is_drawn = std::is_floating_point_v<Number> && low_ < x && x < high_};
  }

  Input fitted(Input input, const Refit& how) const override {
    return how.is_free && !std::isnan(number_in(input)) ? of(number_in(input)).input : input;
  }
};

class IntegerDomain final : public RangeDomain<int> {
 public:
  using RangeDomain::RangeDomain;

 private:
  double count() const { return 1.0 + high_ - low_; }

  double inner(Random& random) const override {
    return low_ + std::floor(random.uniform() * count());
  }
  double near(double x, Random& random) const override {
    return x + random.sign() * std::floor(random.log_uniform(1, 2 + count() / 4));
  }
  std::vector<double> simpler(double x) const override {
    std::vector<double> candidates;
    for (auto step = static_cast<std::int64_t>(x - clamped(0)); step != 0; step /= 2)
      candidates.push_back(x - static_cast<double>(step));
    return candidates;
  }
};

// Real numbers are drawn and moved uniformly on such a scale.
struct Axis {
  double (*position)(double);
  double (*number)(double);
};

class RealDomain final : public RangeDomain<double> {
 public:
  RealDomain(double low, double high, Axis axis)
      : RangeDomain(low, high), axis_(axis), length_(axis.position(high) - axis.position(low)) {}

 private:
  double inner(Random& random) const override {
    const double x = axis_.number(axis_.position(low_) + random.uniform() * length_);
    const double round = std::round(4 * x) / 4;
    return round == clamped(round) && random.coin(0.1) ? round : x;
  }
  double near(double x, Random& random) const override {
    return axis_.number(axis_.position(x) +
                        length_ * random.log_uniform(1e-5, 0.3) * random.normal());
  }
  std::vector<double> simpler(double x) const override { return simpler_numbers(x); }

  Axis axis_;
  double length_;
};

Generator<double> reals(double low, double high, Axis axis) {
  const double length = axis.position(high) - axis.position(low);
  if (!(length >= 0 && std::isfinite(length))) return empty_range(low, high);
  return Generator<double>(std::make_shared<RealDomain>(low, high, axis));
}

}  // namespace

Generator<int> integer(int low, int high) {
  if (low > high) return empty_range(low, high);
  return Generator<int>(std::make_shared<IntegerDomain>(low, high));
}

Generator<double> real(double low, double high) {
  const auto same = [](double x) { return x; };
  return reals(low, high, {same, same});
}

Generator<double> log_real(double low, double high) {
  return reals(low, high, {std::log, std::exp});
}

Generator<double> probability() {
  constexpr double kLeast = 1e-4;
  return reals(kLeast, 1 - kLeast,
               {[](double p) { return std::asin(std::sqrt(p)); },
                [](double angle) { return std::sin(angle) * std::sin(angle); }});
}

Generator<std::uint64_t> seed() {
  return any_value([](Random& random) -> std::uint64_t { return random() >> 32; });
}

}  // namespace lemmacheck::gen
