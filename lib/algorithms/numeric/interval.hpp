#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "algorithms/ladder/formula.hpp"
#include "algorithms/numeric/length.hpp"

namespace lemmacheck {

// A closed interval that contains a real number. Arithmetic rounds outwards, and only when an
// operation is inexact, so that sums and products of small integers stay single points. On the
// precise and the exact rung it also knows its formula, from which the number can be narrowed.
class Interval {
 public:
  Interval() = default;
  // A double with a long significand is a decimal such as 0.1, or the result of rounding. It gets a
  // relative slack of 2⁻⁴⁷ either way.
  Interval(double value);
  template <std::integral Integer>
  Interval(Integer value) : lower_(static_cast<double>(value)), upper_(lower_) {
    if constexpr (sizeof(Integer) > sizeof(int)) {
      const auto bits = static_cast<std::uint64_t>(value);
      if (lower_ >= 0x1p53) *this = of_large(bits, false);
      if (lower_ <= -0x1p53) *this = of_large(0 - bits, true);
    }
  }
  Interval(const Length& length) : lower_(length.value()), upper_(lower_) {}

  Interval(const Interval&) = default;
  // Not to a temporary such as a(i, j), where it would do nothing.
  Interval& operator=(const Interval&) & = default;
  ~Interval() = default;

  // Declares the double exact to its last bit, as the output of code under test is.
  static Interval exactly(double value);
  static Interval between(double lower, double upper);
  static Interval around(double midpoint, double radius);
  static Interval unknown();
  static Interval infinity() { return Length(kInfiniteLength); }
  static Interval pi();

  double lower() const { return lower_; }
  double upper() const { return upper_; }
  double width() const { return upper_ - lower_; }
  double midpoint() const;
  // An upper bound on the distance from midpoint() to either end.
  double radius() const;
  double magnitude() const;
  bool contains(double value) const { return lower_ <= value && value <= upper_; }
  bool is_exact() const { return lower_ == upper_; }
  bool is_nan() const { return !(lower_ <= upper_); }
  // As the girth of a forest is. A number that overflowed is merely large.
  bool is_infinite() const {
    return lower_ > std::numeric_limits<double>::max() ||
           upper_ < -std::numeric_limits<double>::max();
  }
  // Nothing unless it is exactly an integer.
  std::optional<std::int64_t> integer() const;
  // The part within [lower, upper], where the number is known to lie.
  Interval clamped(double lower, double upper) const;

  ladder::Formula formula() const { return formula_; }
  Interval with_formula(ladder::Formula formula) const {
    Interval same = *this;
    same.formula_ = formula;
    return same;
  }

  Interval operator-() const;
  Interval& operator+=(const Interval& other) & { return *this = *this + other; }
  Interval& operator-=(const Interval& other) & { return *this = *this - other; }
  Interval& operator*=(const Interval& other) & { return *this = *this * other; }
  Interval& operator/=(const Interval& other) & { return *this = *this / other; }

  friend Interval operator+(const Interval& a, const Interval& b);
  friend Interval operator-(const Interval& a, const Interval& b);
  friend Interval operator*(const Interval& a, const Interval& b);
  friend Interval operator/(const Interval& a, const Interval& b);

 private:
  Interval(double lower, double upper) : lower_(lower), upper_(upper) {}
  static Interval of_large(std::uint64_t size, bool is_negative);

  double lower_ = 0;
  double upper_ = 0;
  ladder::Formula formula_;
};

Interval hull(const Interval& a, const Interval& b);
Interval min(const Interval& a, const Interval& b);
Interval max(const Interval& a, const Interval& b);
Interval abs(const Interval& x);
Interval floor(const Interval& x);
Interval ceil(const Interval& x);
Interval square(const Interval& x);

// Each is NaN where x lies wholly outside its domain, and ignores a part of x that does.
Interval pow(const Interval& x, const Interval& exponent);
Interval sqrt(const Interval& x);
Interval exp(const Interval& x);
Interval log(const Interval& x);
Interval sin(const Interval& x);
Interval cos(const Interval& x);
Interval asin(const Interval& x);
Interval acos(const Interval& x);

// Or these would be ambiguous with the C library's.
inline Interval sqrt(const Length& x) { return sqrt(Interval(x)); }
inline Interval log(const Length& x) { return log(Interval(x)); }
inline Interval floor(const Length& x) { return x; }
inline Interval ceil(const Length& x) { return x; }

// Certainly so.
inline bool is_positive(const Interval& x) { return x.lower() > 0; }
// The upper bound as a number, or an unknown one if there is no bound.
inline Interval upper_end(const Interval& x) {
  const bool is_unbounded = x.upper() > std::numeric_limits<double>::max();
  return is_unbounded ? Interval::unknown() : Interval::between(x.upper(), x.upper());
}

// "3" for a point, "2.23606797749979 ± 4.4e-16", or for a wide one "[2, 3]".
std::string to_string(const Interval& x);

}  // namespace lemmacheck
