#pragma once

#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <limits>

// What is known exactly about one rounded operation. Internal to the interval and matrix types.
namespace lemmacheck::rounding_error {

static_assert(FLT_EVAL_METHOD == 0, "error bounds need doubles without excess precision");

inline constexpr double kUlp = std::numeric_limits<double>::epsilon();
inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
// Bounds the error of an operation that underflows.
inline constexpr double kUnderflow = std::numeric_limits<double>::min();
// The error of a product smaller than this may itself be rounded.
inline constexpr double kTiny = 0x1p-960;

// a + b − sum, exactly (Knuth). His steps can overflow though the sum does not; Dekker's cannot.
inline double of_sum(double a, double b, double sum) {
  const double b_part = sum - a;
  if (std::abs(b_part) == kInfinity) [[unlikely]]
    return std::abs(a) > std::abs(b) ? b - b_part : a - (sum - b);
  return (a - (sum - b_part)) + (b - b_part);
}

// ab − product, exactly unless the product is tiny.
inline double of_product(double a, double b, double product) { return std::fma(a, b, -product); }

inline double next_up(double x) {
  if (!(x < kInfinity)) return x;
  if (x == 0) return std::numeric_limits<double>::denorm_min();
  return std::bit_cast<double>(std::bit_cast<std::int64_t>(x) + (x > 0 ? 1 : -1));
}

inline double next_down(double x) { return -next_up(-x); }

// An upper bound on a non-negative quantity that took `operations` rounded steps to compute.
inline double inflated(double x, double operations) { return x * (1 + (operations + 1) * kUlp); }

}  // namespace lemmacheck::rounding_error
