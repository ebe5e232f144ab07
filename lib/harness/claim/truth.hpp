#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <source_location>
#include <string>

#include "algorithms/numeric/vector.hpp"
#include "harness/claim/premises.hpp"

namespace lemmacheck {

enum class Relation { kLess, kLessEqual, kEqual, kNotEqual, kGreaterEqual, kGreater };

struct Comparison {
  Interval left;
  Relation relation;
  Interval right;
};

// As in "2.5 ± 1.2e-15 ≤ 3".
std::string to_string(const Comparison& comparison);

// What is known of a comparison whose sides overlap.
struct Overlap {
  // Sides that agree to fewer digits than this are not known to be near each other.
  static constexpr double kWidest = 1e-4;

  // The two widths over the size of the sides. Zero if there is no overlap.
  double looseness = 0;
  // Why the higher rungs left it open, if they were asked.
  const char* cause = nullptr;
  bool is_past_limit = false;

  bool is_wide() const { return looseness > kWidest; }
};

struct Alternative;

// What is known of a statement about intervals. There is no conversion to bool, since that would
// have to guess: return it, assume() it, or ask certainly() or possibly().
class [[nodiscard]] Truth {
 public:
  // "And" is the lesser of two states, and "or" the greater.
  enum class State {
    kFalse,
    kNan,
    kTie,    // the sides overlap, and equality would make it false: <, > and !=
    kTight,  // the sides overlap, and equality would make it true: <=, >= and ==
    kTrue,
  };

  template <std::same_as<bool> Bool>
  Truth(Bool value) : state_(value ? State::kTrue : State::kFalse) {}
  // `against_zero` says that one side is the constant 0, so that the margin's scale is 1. Where the
  // sides stand for whole vectors or matrices, an overlap is measured against their `size`.
  Truth(const Comparison& comparison, bool against_zero, double size = 0);
  // True, but of nothing: an implication with a false premise, or "for each" of no items.
  static Truth empty();

  State state() const { return state_; }
  bool is_open() const { return state_ == State::kTie || state_ == State::kTight; }
  const Overlap& overlap() const { return overlap_; }
  bool is_empty() const { return is_empty_; }
  // It is tight only if the strict premise of an implication is false, whose sides overlap.
  bool rests_on_a_tie() const { return rests_on_a_tie_; }
  // Some <= or >= on which it rests has sides that are equal, as far as is known.
  bool attains_equality() const { return attains_equality_; }
  const PremiseSet& premises() const { return premises_; }
  // (lhs − rhs)/max(|lhs|, |rhs|) for lhs ≤ rhs: positive on a violation and 0 when tight. Of a
  // conjunction, the greatest. Equalities, booleans and sides known to under three digits have
  // none.
  std::optional<double> margin() const { return margin_; }
  // The comparison that decided it, or came closest to failing.
  const std::optional<Comparison>& comparison() const { return comparison_; }

  // Both operands are always evaluated. A NaN on the left is the result, and one on the right is
  // unless the left decides.
  friend Truth operator&&(const Truth& a, const Truth& b);
  friend Truth operator||(const Alternative& a, const Alternative& b);
  Truth operator!() const;
  friend Truth either(const Truth& a, const Truth& b);
  friend Truth implies(const Truth& premise, const Truth& conclusion, std::source_location place);
  friend Truth without_margin(const Truth& truth);
  Truth resting_on(const Premise& premise) const;

 private:
  void settle(double size, bool against_zero);

  State state_;
  bool is_empty_ = false;
  bool is_negation_ = false;
  bool rests_on_a_tie_ = false;
  bool attains_equality_ = false;
  Overlap overlap_;
  PremiseSet premises_;
  std::optional<double> margin_;
  std::optional<Comparison> comparison_;
};

// An operand of ||, with the place where it stands.
struct Alternative {
  Alternative(const Truth& value, std::source_location where = std::source_location::current())
      : truth(value), place(where) {}
  template <std::same_as<bool> Bool>
  Alternative(Bool value, std::source_location where = std::source_location::current())
      : truth(value), place(where), is_bool(true) {}

  Truth truth;
  std::source_location place;
  bool is_bool = false;
};

// With a bool on either side, or a negation on the left, this is an implication.
Truth operator||(const Alternative& a, const Alternative& b);
// "Or", with no such reading.
Truth either(const Truth& a, const Truth& b);
Truth implies(const Truth& premise, const Truth& conclusion,
              std::source_location place = std::source_location::current());
// For a side condition, which should not count towards the claim's tightness.
Truth without_margin(const Truth& truth);

// Over i = 0, …, count − 1.
Truth for_each_index(Whole count, const std::function<Truth(int)>& statement,
                     std::source_location place = std::source_location::current());
Truth for_some_index(Whole count, const std::function<Truth(int)>& statement);
// From the number for which it is certain to the number for which it is possible.
Interval count_indices(Whole count, const std::function<Truth(int)>& statement);

// One side of a comparison.
struct Side {
  Side(const Interval& interval) : value(interval) {}
  Side(const Length& length) : value(length) {}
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
