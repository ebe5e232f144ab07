#pragma once

#include <cmath>
#include <concepts>
#include <stdexcept>
#include <type_traits>

namespace lemmacheck {

// Stands for infinity where there is only room for an int. Two of them add up without overflow.
inline constexpr int kInfiniteLength = 1'000'000'000;

// An integer that may be infinite, such as the girth. It computes and compares as an int does, but
// stays infinite.
class Length {
 public:
  template <std::integral Integer>
  Length(Integer value)
      : value_(static_cast<double>(value) == kInfiniteLength ? HUGE_VAL
                                                             : static_cast<double>(value)) {}

  double value() const { return value_; }
  operator int() const {
    if (std::isnan(value_)) throw std::domain_error("an infinite length has left no number");
    return static_cast<int>(std::isinf(value_) ? std::copysign(kInfiniteLength, value_) : value_);
  }

  template <class T>
  static constexpr bool kIsOperand = std::is_arithmetic_v<T> || std::same_as<T, Length>;

  template <class T>
  static double value_of(const T& operand) {
    if constexpr (std::floating_point<T>) {
      return static_cast<double>(operand);
    } else {
      return Length(operand).value_;
    }
  }

  // With a double among the operands the result is a double, and otherwise a Length.
  template <class A, class B>
  static auto result(double value) {
    if constexpr (std::floating_point<A> || std::floating_point<B>) {
      return value;
    } else {
      Length length = 0;
      length.value_ = std::trunc(value);
      return length;
    }
  }

 private:
  double value_;
};

template <class A, class B>
concept WithALength = (std::same_as<A, Length> || std::same_as<B, Length>) &&
                      Length::kIsOperand<A> && Length::kIsOperand<B>;

#define LEMMACHECK_LENGTH_OPERATOR(op, expression)                        \
  template <class A, class B>                                             \
    requires WithALength<A, B>                                            \
  auto operator op(const A& left, const B& right) {                       \
    const double a = Length::value_of(left), b = Length::value_of(right); \
    return expression;                                                    \
  }

LEMMACHECK_LENGTH_OPERATOR(+, (Length::result<A, B>(a + b)))
LEMMACHECK_LENGTH_OPERATOR(-, (Length::result<A, B>(a - b)))
LEMMACHECK_LENGTH_OPERATOR(*, (Length::result<A, B>(a * b)))
LEMMACHECK_LENGTH_OPERATOR(/, (Length::result<A, B>(a / b)))
LEMMACHECK_LENGTH_OPERATOR(%, (Length::result<A, B>(std::fmod(a, b))))
LEMMACHECK_LENGTH_OPERATOR(<, a < b)
LEMMACHECK_LENGTH_OPERATOR(<=, a <= b)
LEMMACHECK_LENGTH_OPERATOR(==, a == b)
LEMMACHECK_LENGTH_OPERATOR(!=, a != b)
LEMMACHECK_LENGTH_OPERATOR(>=, a >= b)
LEMMACHECK_LENGTH_OPERATOR(>, a > b)
#undef LEMMACHECK_LENGTH_OPERATOR

}  // namespace lemmacheck
