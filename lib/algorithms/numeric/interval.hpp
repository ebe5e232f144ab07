#pragma once

#include <concepts>
#include <string>

namespace lemmacheck {

// A closed interval that contains a real number. Arithmetic rounds outwards, and only when an
// operation is inexact, so that sums and products of small integers stay single points.
//
// An interval is narrow if its width is no more than rounding, or a requested tolerance, accounts
// for. Anything else (a solver that stopped early, a division by almost zero, an overflow) makes it
// wide, and so is all that is computed from it.
class Interval {
 public:
  Interval() = default;
  // A double with a long significand, such as 0.1, stands for the numbers that round to it.
  Interval(double value);
  template <std::integral Integer>
  Interval(Integer value) : Interval(static_cast<double>(value)) {}

  static Interval exactly(double value) { return {value, value, false}; }
  // Narrow if the width is within ten times the absolute `tolerance`.
  static Interval between(double lower, double upper, double tolerance = 0);
  // Narrow: `radius` is an a-priori bound on rounding error.
  static Interval around(double midpoint, double radius);
  static Interval unknown();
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
  bool is_wide() const { return wide_; }
  Interval marked_wide(bool wide = true) const { return {lower_, upper_, wide_ || wide}; }
  // The part within [lower, upper], where the number is known to lie.
  Interval clamped(double lower, double upper) const;

  Interval operator-() const { return {-upper_, -lower_, wide_}; }
  Interval& operator+=(const Interval& other) { return *this = *this + other; }
  Interval& operator-=(const Interval& other) { return *this = *this - other; }
  Interval& operator*=(const Interval& other) { return *this = *this * other; }
  Interval& operator/=(const Interval& other) { return *this = *this / other; }

  friend Interval operator+(const Interval& a, const Interval& b);
  friend Interval operator*(const Interval& a, const Interval& b);
  friend Interval operator/(const Interval& a, const Interval& b);
  friend Interval operator-(const Interval& a, const Interval& b) { return a + -b; }
  friend Interval hull(const Interval& a, const Interval& b);

 private:
  Interval(double lower, double upper, bool wide) : lower_(lower), upper_(upper), wide_(wide) {}
  // Infinite ends make the interval wide, and one NaN makes both ends NaN.
  static Interval checked(double lower, double upper, bool wide);

  double lower_ = 0;
  double upper_ = 0;
  bool wide_ = false;
};

Interval hull(const Interval& a, const Interval& b);
Interval min(const Interval& a, const Interval& b);
Interval max(const Interval& a, const Interval& b);
Interval abs(const Interval& x);
Interval floor(const Interval& x);
Interval ceil(const Interval& x);
Interval square(const Interval& x);
Interval pow(const Interval& x, int exponent);
Interval pow(const Interval& x, const Interval& exponent);
Interval pow(const Interval& x, double exponent);

// Each is NaN where x lies wholly outside its domain, and ignores a part of x that does.
Interval sqrt(const Interval& x);
Interval exp(const Interval& x);
Interval log(const Interval& x);
Interval sin(const Interval& x);
Interval cos(const Interval& x);
Interval asin(const Interval& x);
Interval acos(const Interval& x);

// "3" for a point, otherwise as in "2.23606797749979 ± 4.4e-16".
std::string to_string(const Interval& x);

}  // namespace lemmacheck
