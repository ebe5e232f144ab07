#include "harness/domain/numbers/scalars.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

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
    if (range.corner == Range::kAny && random.coin(0.85)) {
      for (int tries = 0; tries < 10; ++tries) {
        if (const double x = corner(random); x == clamped(x)) return of(x);
      }
    }
    const bool is_an_end = range.corner == Range::kEnds || random.coin(kShareOfEnds);
    const double x = is_an_end ? usual_.at(random.below(2)) : inner(random);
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

  Specimen of(double x) const {
    // An end that the author wrote may stand for another number, as 0.1 does for a tenth.
    const bool is_written = usual_[0] == low_ && (x <= low_ || x >= high_);
    return {.input = {static_cast<Number>(clamped(x))},
            .is_drawn = std::is_floating_point_v<Number> && !is_written};
  }

  virtual double inner(Random& random) const = 0;
  // It need not be in the range.
  virtual double corner(Random& random) const = 0;
  virtual double near(double x, Random& random) const = 0;
  virtual std::vector<double> simpler(double x) const = 0;

  Number low_;
  Number high_;
  std::array<double, 2> usual_ = {1.0 * low_, 1.0 * high_};  // the ends of random cases

 private:
  using Held = std::conditional_t<std::is_integral_v<Number>, std::int64_t, double>;

  static double number_in(const Input& input) { return static_cast<double>(input[0].as<Held>()); }
  static double number_in(const Specimen& specimen) { return number_in(specimen.input); }

  Input fitted(Input input, const Refit& how) const override {
    return how.is_free && !std::isnan(number_in(input)) ? of(number_in(input)).input : input;
  }
};

class IntegerDomain final : public RangeDomain<int> {
 public:
  using RangeDomain::RangeDomain;

  // Outwards from the integer nearest to zero.
  std::vector<Chapter> small_cases() const override {
    std::vector<Chapter> chapters;
    const double centre = clamped(0);
    for (double first = centre + 1, last = centre;
         last - first + 1 < std::min(count(), kMostSmallCases);) {
      const double step = std::ceil((last - first + 2) / 4);
      const double lower = clamped(first - step - 1), upper = clamped(last + step);
      const auto at = [=, this](std::int64_t place, Random&) {
        const double below = first - 1 - static_cast<double>(place);
        return of(below >= lower ? below : last + lower - below);
      };
      chapters.push_back({upper - last + first - lower, at,
                          fmt::format("integers from {:.0f} to {:.0f}", lower, upper)});
      first = lower;
      last = upper;
    }
    return chapters;
  }

 private:
  double count() const { return 1.0 + high_ - low_; }

  double inner(Random& random) const override {
    return low_ + std::floor(random.uniform() * count());
  }
  double corner(Random& random) const override {
    const double power = random.sign() * std::exp2(random.below(std::ilogb(count()) + 1));
    const double landmark =
        random.pick(std::array<double, 5>{1.0 * low_, 1.0 * high_, 0, 0, power});
    return landmark + (random.coin() ? 0 : random.integer(-2, 2));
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
  // Numbers within `fringe` of an end are corners only.
  RealDomain(double low, double high, Axis axis, double fringe)
      : RangeDomain(low, high), axis_(axis), length_(axis.position(high) - axis.position(low)) {
    usual_ = {low + fringe, high - fringe};
  }

 private:
  double inner(Random& random) const override {
    const double x = axis_.number(axis_.position(low_) + random.uniform() * length_);
    const double round = std::round(4 * x) / 4;
    return std::clamp(round == clamped(round) && random.coin(0.1) ? round : x, usual_[0],
                      usual_[1]);
  }
  double corner(Random& random) const override {
    const double tiny = std::pow(10, -random.integer(1, 16)), sign = random.sign();
    return random.pick(std::array{low_, high_, 0.0, 0.0, sign, sign, sign / 2, 2 * sign,
                                  sign * tiny, sign / tiny, sign + random.sign() * tiny,
                                  std::lerp(low_, high_, tiny), std::lerp(high_, low_, tiny),
                                  std::midpoint(low_, high_)});
  }
  // By the sine, so that the ends are reached and never passed.
  std::optional<Chart> chart_at(const Value& value, Random& /*random*/) const override {
    if (length_ == 0) return std::nullopt;
    const double first = axis_.position(low_);
    const double share = (axis_.position(value.as<double>()) - first) / length_;
    return Chart{Eigen::VectorXd::Constant(1, std::asin(std::clamp(2 * share - 1, -1.0, 1.0))),
                 [first, axis = axis_, length = length_, low = low_,
                  high = high_](const Eigen::VectorXd& t) {
                   return std::clamp(axis.number(first + length * (1 + std::sin(t[0])) / 2), low,
                                     high);
                 }};
  }
  double near(double x, Random& random) const override {
    return axis_.number(axis_.position(x) +
                        length_ * random.log_uniform(1e-5, 0.3) * random.normal());
  }
  std::vector<double> simpler(double x) const override { return simpler_numbers(x); }

  Axis axis_;
  double length_;
};

Generator<double> reals(double low, double high, Axis axis, double fringe = 0) {
  const double length = axis.position(high) - axis.position(low);
  if (!(length >= 0 && std::isfinite(length))) return empty_range(low, high);
  return Generator<double>(std::make_shared<RealDomain>(low, high, axis, fringe));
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
  constexpr double kLeast = 1e-15, kFringe = 1e-4;
  return reals(kLeast, 1 - kLeast,
               {[](double p) { return std::asin(std::sqrt(p)); },
                [](double angle) { return std::sin(angle) * std::sin(angle); }},
               kFringe);
}

Generator<std::uint64_t> seed() {
  return any_value([](Random& random) -> std::uint64_t { return random() >> 32; });
}

}  // namespace lemmacheck::gen
