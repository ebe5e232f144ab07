#pragma once

#include <span>

#include "algorithms/ladder/ball.hpp"

namespace lemmacheck::ladder {

// Of the field that holds several irrational numbers at once. One alone may have any degree.
inline constexpr int kMaxDegree = 64;
// Numbers such as π, exp(x) and log(x) in one formula.
inline constexpr int kMaxTranscendentals = 6;

// Calcium's fields for this thread's tape.
ca_ctx_struct* fields();

// A real number as an element of a field over the rationals, by Calcium. An operation throws
// Undefined outside its domain, and OutOfReach past the limits above.
class Exact {
 public:
  Exact() : fields_(fields()) { ca_init(&number_, fields_); }
  Exact(int value) : Exact() { ca_set_si(&number_, value, fields_); }
  Exact(const Exact& other) : Exact() { ca_set(&number_, &other.number_, fields_); }
  Exact(Exact&& other) noexcept : fields_(other.fields_) {
    ca_init(&number_, fields_);
    ca_swap(&number_, &other.number_, fields_);
  }
  Exact& operator=(Exact other) noexcept {
    ca_swap(&number_, &other.number_, fields_);
    return *this;
  }
  ~Exact() { ca_clear(&number_, fields_); }

  static Exact exactly(double value);
  static Exact of(const fmpq* rational);
  static Exact of(const qqbar_struct* algebraic);
  static Exact pi();

  ca_ptr get() { return &number_; }
  ca_srcptr get() const { return &number_; }
  // Null unless it is written as a rational number.
  const fmpq* rational() const { return CA_IS_QQ(get(), fields_) ? CA_FMPQ(get()) : nullptr; }
  // To the working precision.
  Ball ball() const;

 private:
  ca_ctx_struct* fields_;
  ca_struct number_;
};

// −1, 0 or 1, as a is less than, equal to or greater than b.
int compare(const Exact& a, const Exact& b);

Exact operator-(const Exact& x);
Exact operator+(const Exact& a, const Exact& b);
Exact operator-(const Exact& a, const Exact& b);
Exact operator*(const Exact& a, const Exact& b);
Exact operator/(const Exact& a, const Exact& b);
Exact dot(std::span<const Exact> x, std::span<const Exact> y);
// Only of a number and itself.
Exact hull(const Exact& a, const Exact& b);
Exact max(const Exact& a, const Exact& b);
Exact pow(const Exact& x, const Exact& exponent);
Exact floor(const Exact& x);
Exact sqrt(const Exact& x);
Exact exp(const Exact& x);
Exact log(const Exact& x);
Exact sin(const Exact& x);
Exact cos(const Exact& x);
Exact asin(const Exact& x);

// The work of one operation on all these numbers. Throws OutOfReach if no field within the limits
// holds them together.
double work_on(std::span<const Exact> numbers);

}  // namespace lemmacheck::ladder
