#pragma once

#include <span>
#include <string>
#include <utility>

#include "algorithms/ladder/flint.hpp"
#include "algorithms/ladder/table.hpp"
#include "algorithms/numeric/interval.hpp"

namespace lemmacheck::ladder {

inline constexpr int kFewestBits = 256;

// The precision of this thread's arithmetic on balls, while it lives.
class Precision {
 public:
  explicit Precision(int bits) : enclosing_(std::exchange(current, bits)) {}
  ~Precision() { current = enclosing_; }
  Precision(const Precision&) = delete;
  Precision& operator=(const Precision&) = delete;

  static int bits() { return current; }

 private:
  static inline constinit thread_local int current = kFewestBits;
  int enclosing_;
};

// A real number as a midpoint and a radius, by Arb. As with an Interval, a function ignores a part
// of the ball that lies outside its domain. If all of it does, it throws Undefined.
class Ball {
 public:
  Ball() { arb_init(&ball_); }
  Ball(int value) : Ball() { arb_set_si(&ball_, value); }
  Ball(const Ball& other) : Ball() { arb_set(&ball_, &other.ball_); }
  Ball(Ball&& other) noexcept : Ball() { arb_swap(&ball_, &other.ball_); }
  Ball& operator=(Ball other) noexcept {
    arb_swap(&ball_, &other.ball_);
    return *this;
  }
  ~Ball() { arb_clear(&ball_); }

  static Ball exactly(double value);
  static Ball around(double midpoint, double radius);
  static Ball of(const Interval& bounds);
  static Ball unknown();
  static Ball pi();

  arb_ptr get() { return &ball_; }
  arb_srcptr get() const { return &ball_; }
  bool is_exact() const { return arb_is_exact(&ball_) != 0; }
  bool is_finite() const { return arb_is_finite(&ball_) != 0; }
  Ball midpoint() const;
  Ball width() const;
  // The double nearest to the midpoint.
  double rounded() const;
  // The doubles around it.
  Interval bounds() const;

 private:
  arb_struct ball_;
};

Ball operator-(const Ball& x);
Ball operator+(const Ball& a, const Ball& b);
Ball operator-(const Ball& a, const Ball& b);
Ball operator*(const Ball& a, const Ball& b);
Ball operator/(const Ball& a, const Ball& b);
Ball dot(std::span<const Ball> x, std::span<const Ball> y);
Ball hull(const Ball& a, const Ball& b);
Ball max(const Ball& a, const Ball& b);
Ball min(const Ball& a, const Ball& b);
Ball abs(const Ball& x);
Ball pow(const Ball& x, const Ball& exponent);
Ball floor(const Ball& x);
Ball sqrt(const Ball& x);
Ball exp(const Ball& x);
Ball log(const Ball& x);
Ball sin(const Ball& x);
Ball cos(const Ball& x);
Ball asin(const Ball& x);

// Certainly so.
bool is_positive(const Ball& x);
Ball lower_end(const Ball& x);
Ball upper_end(const Ball& x);
// The least that |x| can be.
Ball least_size(const Ball& x);

// The digits that are known, up to 17.
std::string to_string(const Ball& x);

// With that much more error in each entry.
Table<Ball> widened(const Table<Ball>& a, const Ball& error);
Ball determinant(Table<Ball> a);
Table<Ball> inverse(const Table<Ball>& a);

}  // namespace lemmacheck::ladder
