#include "algorithms/numeric/interval.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <numeric>

#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using namespace rounding_error;

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kLargest = std::numeric_limits<double>::max();
// A divisor known to fewer digits than this makes the quotient wide.
constexpr double kLoosestNarrowDivisor = 1e-4;

struct Ends {
  double lower;
  double upper;
};

// The doubles around rounded + error, where rounded is not 0 unless the error is. The error's sign
// is as good as random, so this steps through the bits and does not branch.
inline Ends around_rounded(double rounded, double error) {
  const auto bits = std::bit_cast<std::int64_t>(rounded);
  const std::int64_t up = (bits >> 63) | 1;
  // An infinity has only one neighbour, and checked() steps to it.
  const bool is_finite = std::abs(rounded) < kInfinity;
  return {std::bit_cast<double>(bits - up * static_cast<int>(is_finite && error < 0)),
          std::bit_cast<double>(bits + up * static_cast<int>(is_finite && error > 0))};
}

// The doubles around a result that may have underflowed, on its own side of zero.
Ends around_tiny(double rounded) {
  if (std::signbit(rounded)) return {next_down(rounded), std::min(0.0, next_up(rounded))};
  return {std::max(0.0, next_down(rounded)), next_up(rounded)};
}

inline Ends sum_of(double a, double b) { return around_rounded(a + b, of_sum(a, b, a + b)); }

Ends product_of(double a, double b) {
  if (a == 0 || b == 0) return {0, 0};
  const double product = a * b;
  if (std::abs(product) < kTiny) return around_tiny(product);
  return around_rounded(product, of_product(a, b, product));
}

// For b > 0.
Ends quotient_of(double a, double b) {
  if (a == 0) return {0, 0};
  const double quotient = a / b;
  if (std::abs(quotient) < kTiny || std::abs(a) < kTiny) return around_tiny(quotient);
  return around_rounded(quotient, -of_product(quotient, b, a));
}

Ends root_of(double x) {
  if (x == 0) return {0, 0};
  const double root = std::sqrt(x);
  return x < kTiny ? around_tiny(root) : around_rounded(root, -of_product(root, root, x));
}

}  // namespace

Interval::Interval(double value) : lower_(value), upper_(value) {
  constexpr std::uint64_t kLastBits = (1 << 20) - 1;
  const bool is_short = (std::bit_cast<std::uint64_t>(value) & kLastBits) == 0;
  if (std::abs(value) < 0x1p53 && (is_short || value == std::trunc(value))) return;
  *this = checked(next_down(value), next_up(value), false);
}

Interval Interval::checked(double lower, double upper, bool wide) {
  if (upper - lower < kInfinity && lower <= upper) return {lower, upper, wide};
  if (!(lower <= upper)) return {kNan, kNan, true};
  return {std::min(lower, kLargest), std::max(upper, -kLargest), true};
}

Interval Interval::between(double lower, double upper, double tolerance) {
  const double rounding = kUlp * std::max(std::abs(lower), std::abs(upper));
  return checked(lower, upper, upper - lower > 10 * (tolerance + rounding));
}

Interval Interval::around(double midpoint, double radius) {
  return checked(sum_of(midpoint, -radius).lower, sum_of(midpoint, radius).upper, false);
}

Interval Interval::unknown() { return {-kInfinity, kInfinity, true}; }

Interval Interval::pi() { return std::numbers::pi; }

double Interval::midpoint() const {
  if (lower_ == -kInfinity) return std::min(upper_, 0.0);
  if (upper_ == kInfinity) return std::max(lower_, 0.0);
  return std::midpoint(lower_, upper_);
}

double Interval::radius() const {
  const double centre = midpoint();
  return std::max(sum_of(upper_, -centre).upper, sum_of(centre, -lower_).upper);
}

double Interval::magnitude() const { return std::max(std::abs(lower_), std::abs(upper_)); }

Interval Interval::clamped(double lower, double upper) const {
  return checked(std::max(lower_, lower), std::min(upper_, upper), wide_);
}

Interval operator+(const Interval& a, const Interval& b) {
  return Interval::checked(sum_of(a.lower_, b.lower_).lower, sum_of(a.upper_, b.upper_).upper,
                           a.wide_ || b.wide_);
}

Interval operator*(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) return kNan;
  Ends ends = product_of(a.lower_, b.lower_);
  if (a.lower_ >= 0 && b.lower_ >= 0) {
    if (!a.is_exact() || !b.is_exact()) ends.upper = product_of(a.upper_, b.upper_).upper;
  } else {
    for (const Ends corner : {product_of(a.lower_, b.upper_), product_of(a.upper_, b.lower_),
                              product_of(a.upper_, b.upper_)}) {
      ends = {std::min(ends.lower, corner.lower), std::max(ends.upper, corner.upper)};
    }
  }
  return Interval::checked(ends.lower, ends.upper, a.wide_ || b.wide_);
}

Interval operator/(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan() || b.magnitude() == 0) return kNan;
  if (b.contains(0)) return Interval::unknown();
  if (b.upper_ < 0) return -a / -b;
  return Interval::checked(quotient_of(a.lower_, a.lower_ < 0 ? b.lower_ : b.upper_).lower,
                           quotient_of(a.upper_, a.upper_ < 0 ? b.upper_ : b.lower_).upper,
                           a.wide_ || b.wide_ || b.width() > kLoosestNarrowDivisor * b.lower_);
}

Interval hull(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) return kNan;
  return Interval::checked(std::min(a.lower_, b.lower_), std::max(a.upper_, b.upper_),
                           a.wide_ || b.wide_);
}

Interval max(const Interval& a, const Interval& b) {
  if (a.lower() >= b.upper()) return a;
  if (b.lower() >= a.upper()) return b;
  return hull(a, b).clamped(std::max(a.lower(), b.lower()), kInfinity);
}

Interval min(const Interval& a, const Interval& b) { return -max(-a, -b); }

Interval abs(const Interval& x) { return max(x, -x).clamped(0, kInfinity); }

Interval floor(const Interval& x) {
  return Interval::between(std::floor(x.lower()), std::floor(x.upper()));
}

Interval ceil(const Interval& x) { return -floor(-x); }

Interval square(const Interval& x) {
  const Interval size = abs(x);
  return size * size;
}

Interval pow(const Interval& x, int exponent) {
  if (exponent < 0) return 1 / pow(x, -exponent);
  if (exponent == 0) return x.is_nan() ? x : 1;
  if (exponent == 1) return x;
  const Interval even = square(pow(x, exponent / 2));
  return exponent % 2 == 0 ? even : even * x;
}

Interval pow(const Interval& x, const Interval& exponent) {
  if (x.magnitude() == 0 && exponent.lower() > 0) return x;
  return exp(exponent * log(x));
}

Interval pow(const Interval& x, double exponent) {
  const bool is_integer = std::abs(exponent) < 0x1p30 && exponent == std::trunc(exponent);
  return is_integer ? pow(x, static_cast<int>(exponent)) : pow(x, Interval(exponent));
}

namespace {

// [lower, upper] as the image of x, and so no wider in kind than x.
Interval image(const Interval& x, double lower, double upper) {
  return Interval::between(lower, upper, kInfinity).marked_wide(x.is_wide());
}

// The C library's elementary functions are within an ulp or two; we allow four.
double library_error(double value) {
  return std::isinf(value) ? 0 : 4 * kUlp * std::abs(value) + kUnderflow;
}

// An increasing function on [low, high] that takes the value `value` exactly at `point`.
Interval increasing(double (*function)(double), const Interval& x, double low, double high,
                    double point, double value) {
  const Interval inside = x.clamped(low, high);
  if (inside.is_exact() && inside.contains(point)) return image(x, value, value);
  const double lower = function(inside.lower());
  const double upper = function(inside.upper());
  return image(x, lower - library_error(lower), upper + library_error(upper));
}

}  // namespace

Interval sqrt(const Interval& x) {
  const Interval inside = x.clamped(0, kInfinity);
  return image(x, root_of(inside.lower()).lower, root_of(inside.upper()).upper);
}

Interval exp(const Interval& x) {
  return increasing(std::exp, x, -kInfinity, kInfinity, 0, 1).clamped(0, kInfinity);
}

Interval log(const Interval& x) {
  if (x.upper() <= 0) return kNan;
  return increasing(std::log, x, 0, kInfinity, 1, 0);
}

Interval asin(const Interval& x) { return increasing(std::asin, x, -1, 1, 0, 0); }

Interval acos(const Interval& x) { return (Interval::pi() / 2 - asin(x)).clamped(0, kInfinity); }

Interval sin(const Interval& x) {
  if (x.magnitude() == 0) return x;
  // The sine changes no faster than its argument.
  const double value = std::sin(x.midpoint());
  const Interval change = Interval::around(0, x.radius()).marked_wide(x.is_wide());
  return (Interval::around(value, library_error(value)) + change).clamped(-1, 1);
}

Interval cos(const Interval& x) { return (1 - 2 * square(sin(x / 2))).clamped(-1, 1); }

std::string to_string(const Interval& x) {
  if (x.is_nan()) return "NaN";
  if (x.is_exact()) return fmt::format("{}", x.lower() + 0.0);
  if (x.is_wide()) return fmt::format("[{}, {}]", x.lower(), x.upper());
  // Two digits, rounded up.
  return fmt::format("{} ± {:.1e}", x.midpoint(), x.radius() * 1.05);
}

}  // namespace lemmacheck
