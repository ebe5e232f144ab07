#include "algorithms/numeric/interval.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numbers>
#include <numeric>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/ladder/settle.hpp"
#include "algorithms/numeric/rounding_error.hpp"

namespace lemmacheck {
namespace {

using ladder::Operation;
using ladder::recorded;
using namespace rounding_error;

constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
constexpr double kLargest = std::numeric_limits<double>::max();
// Of a double that was converted implicitly: room for 64 roundings.
constexpr double kSlack = 0x1p-47;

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

// An end that overflowed is infinite outwards, and the greatest double inwards.
Interval checked(double lower, double upper) {
  if (upper - lower < kInfinity) return Interval::between(lower, upper);
  return Interval::between(std::min(lower, kLargest), std::max(upper, -kLargest));
}

// What doubles make of an infinite length. Its sum with a finite number is infinite, and so on.
Interval with_infinity(const Interval& a, const Interval& b, double (*f)(double, double)) {
  const double first = f(a.lower(), b.lower()), second = f(a.upper(), b.upper());
  if (first == second || (a.is_exact() && b.is_exact())) return Interval::between(first, second);
  return a.is_nan() || b.is_nan() ? kNan : Interval::unknown();
}

Interval sum_bounds(const Interval& a, const Interval& b) {
  if (a.is_infinite() || b.is_infinite()) [[unlikely]]
    return with_infinity(a, b, [](double x, double y) { return x + y; });
  return checked(sum_of(a.lower(), b.lower()).lower, sum_of(a.upper(), b.upper()).upper);
}

Interval product_bounds(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) return kNan;
  if (a.is_infinite() || b.is_infinite()) [[unlikely]]
    return with_infinity(a, b, [](double x, double y) { return x * y; });
  Ends ends = product_of(a.lower(), b.lower());
  if (a.lower() >= 0 && b.lower() >= 0) {
    if (!a.is_exact() || !b.is_exact()) ends.upper = product_of(a.upper(), b.upper()).upper;
  } else {
    for (const Ends corner : {product_of(a.lower(), b.upper()), product_of(a.upper(), b.lower()),
                              product_of(a.upper(), b.upper())}) {
      ends = {std::min(ends.lower, corner.lower), std::max(ends.upper, corner.upper)};
    }
  }
  return checked(ends.lower, ends.upper);
}

Interval quotient_bounds(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan() || b.magnitude() == 0) return kNan;
  if (b.contains(0)) return Interval::unknown();
  if (a.is_infinite() || b.is_infinite()) [[unlikely]]
    return with_infinity(a, b, [](double x, double y) { return x / y; });
  if (b.upper() < 0) return quotient_bounds(-a, -b);
  return checked(quotient_of(a.lower(), a.lower() < 0 ? b.lower() : b.upper()).lower,
                 quotient_of(a.upper(), a.upper() < 0 ? b.upper() : b.lower()).upper);
}

// The C library's elementary functions are within an ulp or two; we allow four.
double library_error(double value) {
  return std::isinf(value) ? 0 : 4 * kUlp * std::abs(value) + kUnderflow;
}

// An increasing function on [low, high] that takes the value `value` exactly at `point`.
Interval increasing(double (*function)(double), const Interval& x, double low, double high,
                    double point, double value) {
  const Interval inside = x.clamped(low, high);
  if (inside.is_exact() && inside.contains(point)) return value;
  const double lower = function(inside.lower());
  const double upper = function(inside.upper());
  if (inside.is_infinite()) return Interval::between(lower, upper);
  return checked(lower - library_error(lower), upper + library_error(upper));
}

Interval whole_power(const Interval& x, std::uint64_t exponent) {
  if (exponent == 0) return x.is_nan() ? x : 1;
  if (exponent == 1) return x;
  const Interval even = square(whole_power(x, exponent / 2));
  return exponent % 2 == 0 ? even : even * x;
}

Interval floor_bounds(const Interval& x) {
  return Interval::between(std::floor(x.lower()), std::floor(x.upper()));
}

// ⌊x⌋ as one integer, where the higher rungs can tell on which side of it x lies.
Interval settled_floor(const Interval& x) {
  Interval number = ladder::narrowed(x);
  const Interval both = floor_bounds(number);
  if (both.width() != 1) return both;
  Interval step = Interval::between(both.upper(), both.upper());
  using enum ladder::Settlement::Order;
  const auto order = ladder::settle(number, step).order;
  if (order == kUndefined) return kNan;
  return order == kOpen ? both : order == kLess ? step - 1 : step;
}

}  // namespace

Interval::Interval(double value) : lower_(value), upper_(value) {
  constexpr std::uint64_t kLastBits = (1 << 29) - 1;
  const bool is_short = (std::bit_cast<std::uint64_t>(value) & kLastBits) == 0;
  if (std::isfinite(value) && is_short) return;
  const ladder::LibraryCall call;
  if (std::abs(value) < 0x1p32 && value == static_cast<double>(static_cast<std::int64_t>(value)))
    return;
  const double slack = std::isinf(value) ? 0 : kSlack * (std::abs(value) + kUnderflow);
  *this = checked(value - slack, value + slack);
  if (std::isfinite(value) && call.records()) formula_ = ladder::literal_formula(*this, value);
}

Interval Interval::of_large(std::uint64_t size, bool is_negative) {
  constexpr int kHalf = 32;
  const Interval total = Interval(static_cast<std::uint32_t>(size >> kHalf)) * 0x1p32 +
                         static_cast<std::uint32_t>(size);
  return is_negative ? -total : total;
}

Interval Interval::exactly(double value) {
  if (ladder::state.is_watching) ladder::state.findings.has_declared_data = true;
  return between(value, value);
}

Interval Interval::between(double lower, double upper) {
  return lower <= upper ? Interval(lower, upper) : Interval(kNan, kNan);
}

Interval Interval::around(double midpoint, double radius) {
  const ladder::LibraryCall call;
  return checked(sum_of(midpoint, -radius).lower, sum_of(midpoint, radius).upper);
}

Interval Interval::unknown() { return {-kInfinity, kInfinity}; }

Interval Interval::pi() {
  return recorded(Operation::kPi,
                  [] { return between(std::numbers::pi, next_up(std::numbers::pi)); });
}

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
  const Interval part = between(std::max(lower_, lower), std::min(upper_, upper));
  return part.is_exact() ? part : part.with_formula(formula_);
}

Interval Interval::operator-() const {
  return recorded(Operation::kNegate, [&] { return Interval(-upper_, -lower_); }, *this);
}

Interval operator+(const Interval& a, const Interval& b) {
  return recorded(Operation::kAdd, [&] { return sum_bounds(a, b); }, a, b);
}

Interval operator-(const Interval& a, const Interval& b) { return a + -b; }

Interval operator*(const Interval& a, const Interval& b) {
  return recorded(Operation::kMultiply, [&] { return product_bounds(a, b); }, a, b);
}

Interval operator/(const Interval& a, const Interval& b) {
  return recorded(Operation::kDivide, [&] { return quotient_bounds(a, b); }, a, b);
}

Interval hull(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) return kNan;
  const auto bounds = [&] {
    return Interval::between(std::min(a.lower(), b.lower()), std::max(a.upper(), b.upper()));
  };
  return recorded(Operation::kHull, bounds, a, b);
}

Interval max(const Interval& a, const Interval& b) {
  if (a.lower() >= b.upper()) return a;
  if (b.lower() >= a.upper()) return b;
  const auto bounds = [&] { return hull(a, b).clamped(std::max(a.lower(), b.lower()), kInfinity); };
  return recorded(Operation::kMax, bounds, a, b);
}

Interval min(const Interval& a, const Interval& b) {
  if (a.upper() <= b.lower()) return a;
  if (b.upper() <= a.lower()) return b;
  return -max(-a, -b);
}

Interval abs(const Interval& x) { return x.lower() >= 0 ? x : max(x, -x).clamped(0, kInfinity); }

Interval floor(const Interval& x) {
  const auto bounds = [&] {
    const Interval both = floor_bounds(x);
    return both.width() > 0 && ladder::can_record() ? settled_floor(x) : both;
  };
  const Interval result = recorded(Operation::kFloor, bounds, x);
  if (result.upper() > result.lower()) ladder::state.findings.has_open_step = true;
  return result;
}

Interval ceil(const Interval& x) { return -floor(-x); }

Interval square(const Interval& x) {
  return recorded(Operation::kMultiply, [&] { return product_bounds(abs(x), abs(x)); }, x, x);
}

Interval pow(const Interval& x, const Interval& exponent) {
  if (const std::optional<std::int64_t> whole = exponent.integer()) {
    const Interval power = whole_power(x, static_cast<std::uint64_t>(std::abs(*whole)));
    return *whole < 0 ? 1 / power : power;
  }
  if (exponent.is_exact() && exponent.contains(0.5)) return sqrt(x);
  if (x.magnitude() == 0 && exponent.lower() > 0) return x;
  // A base that may be zero, and is not positive, has no logarithm.
  const auto bounds = [&] { return exp(exponent * log(hull(x, x.contains(0) ? kUnderflow : x))); };
  return x.magnitude() == 0 ? kNan : recorded(Operation::kPower, bounds, x, exponent);
}

Interval sqrt(const Interval& x) {
  const auto bounds = [&] {
    const Interval inside = x.clamped(0, kInfinity);
    return Interval::between(root_of(inside.lower()).lower, root_of(inside.upper()).upper);
  };
  return recorded(Operation::kSqrt, bounds, x);
}

Interval exp(const Interval& x) {
  const auto bounds = [&] {
    return increasing(std::exp, x, -kInfinity, kInfinity, 0, 1).clamped(0, kInfinity);
  };
  return recorded(Operation::kExp, bounds, x);
}

Interval log(const Interval& x) {
  if (x.upper() <= 0) return kNan;
  return recorded(Operation::kLog, [&] { return increasing(std::log, x, 0, kInfinity, 1, 0); }, x);
}

Interval asin(const Interval& x) {
  return recorded(Operation::kAsin, [&] { return increasing(std::asin, x, -1, 1, 0, 0); }, x);
}

Interval acos(const Interval& x) { return (Interval::pi() / 2 - asin(x)).clamped(0, kInfinity); }

Interval sin(const Interval& x) {
  if (x.magnitude() == 0) return x;
  const auto bounds = [&] {
    // The sine changes no faster than its argument.
    const double value = std::sin(x.midpoint());
    return (Interval::around(value, library_error(value)) + Interval::around(0, x.radius()))
        .clamped(-1, 1);
  };
  return recorded(Operation::kSin, bounds, x);
}

Interval cos(const Interval& x) {
  return recorded(Operation::kCos, [&] { return (1 - 2 * square(sin(x / 2))).clamped(-1, 1); }, x);
}

std::optional<std::int64_t> Interval::integer() const {
  if (!is_exact() || !(std::abs(lower_) <= 0x1p62)) return std::nullopt;
  const ladder::LibraryCall call;
  const auto whole = static_cast<std::int64_t>(lower_);
  return static_cast<double>(whole) == lower_ ? std::optional(whole) : std::nullopt;
}

std::string to_string(const Interval& x) {
  const ladder::LibraryCall call;
  const Interval best = ladder::can_record() && !x.is_exact() ? ladder::narrowed(x) : x;
  if (best.is_nan()) return "NaN";
  if (best.is_infinite()) return best.lower() > 0 ? "infinite" : "−infinite";
  if (best.is_exact()) return fmt::format("{}", best.lower() + 0.0);
  const bool is_out_of_range = best.magnitude() < kTiny || best.magnitude() > kLargest;
  if (is_out_of_range && ladder::can_record()) {
    if (const std::optional<std::string> digits = ladder::digits_of(x)) return *digits;
  }
  constexpr double kWidest = 1e-4;
  if (!(best.width() <= kWidest * best.magnitude()) || std::isinf(best.magnitude()))
    return fmt::format("[{}, {}]", best.lower(), best.upper());
  // Two digits, rounded up.
  return fmt::format("{} ± {:.1e}", best.midpoint(), best.radius() * 1.05);
}

}  // namespace lemmacheck
