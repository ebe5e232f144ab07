#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>

#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

enum class Relation { kLess, kLessEqual, kEqual, kNotEqual, kGreaterEqual, kGreater };

struct Comparison {
  Interval left;
  Relation relation;
  Interval right;
};

// As in "2.5 ± 1.2e-15 ≤ 3".
std::string to_string(const Comparison& comparison);

// What is known of a statement about intervals. There is no conversion to bool, since that would
// have to guess: return it, assume() it, or ask certainly() or possibly().
class [[nodiscard]] Truth {
 public:
  // "And" is the lesser of two states, and "or" the greater.
  enum class State {
    kFalse,
    kNan,
    kUnknown,  // wide intervals overlap
    kTie,      // narrow intervals overlap where equality would make it false: <, > and !=
    kTight,    // narrow intervals overlap where equality makes it true: <=, >= and ==
    kTrue,
  };

  template <std::same_as<bool> Bool>
  Truth(Bool value) : state_(value ? State::kTrue : State::kFalse) {}
  // `against_zero` says that one side is the constant 0, so that the margin's scale is 1.
  Truth(const Comparison& comparison, bool against_zero);
  static Truth unknown();
  // True, but of nothing: an implication with a false premise, or "for each" of no items.
  static Truth empty();

  State state() const { return state_; }
  bool is_empty() const { return is_empty_; }
  // It is a tie that rests on an implication with a tight premise and a false conclusion.
  bool fails_on_a_tie() const { return fails_on_a_tie_; }
  // (lhs − rhs)/max(|lhs|, |rhs|) for lhs ≤ rhs: positive on a violation and 0 when tight. Of a
  // conjunction, the greatest. Equalities, booleans and 0 ≤ 0 have none.
  std::optional<double> margin() const { return margin_; }
  // The comparison that decided it, or came closest to failing.
  const std::optional<Comparison>& comparison() const { return comparison_; }

  // Both operands are always evaluated.
  friend Truth operator&&(const Truth& a, const Truth& b);
  friend Truth operator||(const Truth& a, const Truth& b);
  Truth operator!() const;
  friend Truth implies(const Truth& premise, const Truth& conclusion);
  friend Truth without_margin(const Truth& truth);

 private:
  State state_;
  bool is_empty_ = false;
  bool fails_on_a_tie_ = false;
  std::optional<double> margin_;
  std::optional<Comparison> comparison_;
};

Truth implies(const Truth& premise, const Truth& conclusion);
// For a side condition, which should not count towards the claim's tightness.
Truth without_margin(const Truth& truth);

// Each throws std::domain_error on a NaN, which no branch may hide.
bool certainly(const Truth& truth);
bool possibly(const Truth& truth);

// Over i = 0, …, count − 1.
Truth for_each_index(int count, const std::function<Truth(int)>& statement);
Truth for_some_index(int count, const std::function<Truth(int)>& statement);
// From the number for which it is certain to the number for which it is possible.
Interval count_indices(int count, const std::function<Truth(int)>& statement);

// One side of a comparison.
struct Side {
  Side(const Interval& interval) : value(interval) {}
  Side(double number) : value(number), is_constant_zero(number == 0) {}
  template <std::integral Integer>
  Side(Integer number) : value(number) {}

  Interval value;
  bool is_constant_zero = false;
};

Truth compare(const Side& left, Relation relation, const Side& right);
// Entry by entry.
Truth compare(const Matrix& left, Relation relation, const Matrix& right);

// A literal 0, and no other integer, converts to nullptr_t. That tells `f >= 0` from a count that
// happens to be zero.
#define LEMMACHECK_COMPARISON(op, relation)                            \
  inline Truth operator op(const Side& left, const Side& right) {      \
    return compare(left, Relation::relation, right);                   \
  }                                                                    \
  inline Truth operator op(const Side& left, std::nullptr_t) {         \
    return compare(left, Relation::relation, 0.0);                     \
  }                                                                    \
  inline Truth operator op(std::nullptr_t, const Side& right) {        \
    return compare(0.0, Relation::relation, right);                    \
  }                                                                    \
  inline Truth operator op(const Vector& left, const Vector& right) {  \
    return compare(left.column(), Relation::relation, right.column()); \
  }

LEMMACHECK_COMPARISON(<, kLess)
LEMMACHECK_COMPARISON(<=, kLessEqual)
LEMMACHECK_COMPARISON(==, kEqual)
LEMMACHECK_COMPARISON(!=, kNotEqual)
LEMMACHECK_COMPARISON(>=, kGreaterEqual)
LEMMACHECK_COMPARISON(>, kGreater)
#undef LEMMACHECK_COMPARISON

// Matrices have no <=, which could mean entries or the semidefinite order.
inline Truth operator==(const Matrix& left, const Matrix& right) {
  return compare(left, Relation::kEqual, right);
}

}  // namespace lemmacheck
