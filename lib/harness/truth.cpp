#include "harness/truth.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace lemmacheck {
namespace {

using State = Truth::State;

State negated(State state) {
  constexpr std::array kNegations = {State::kTrue,  State::kNan, State::kUnknown,
                                     State::kTight, State::kTie, State::kFalse};
  return kNegations.at(static_cast<std::size_t>(state));
}

Relation negated(Relation relation) {
  constexpr std::array kNegations = {Relation::kGreaterEqual, Relation::kGreater,
                                     Relation::kNotEqual,     Relation::kEqual,
                                     Relation::kLess,         Relation::kLessEqual};
  return kNegations.at(static_cast<std::size_t>(relation));
}

State at_most(const Interval& a, const Interval& b) {
  if (a.is_nan() || b.is_nan()) return State::kNan;
  if (a.upper() <= b.lower()) return State::kTrue;
  if (a.lower() > b.upper()) return State::kFalse;
  return a.is_wide() || b.is_wide() ? State::kUnknown : State::kTight;
}

State decide(const Interval& a, Relation relation, const Interval& b) {
  if (relation == Relation::kLessEqual) return at_most(a, b);
  if (relation == Relation::kGreaterEqual) return at_most(b, a);
  if (relation == Relation::kEqual) return std::min(at_most(a, b), at_most(b, a));
  return negated(decide(a, negated(relation), b));
}

// Of small ≤ large.
std::optional<double> margin_of(const Interval& small, const Interval& large, bool against_zero) {
  if (small.is_nan() || large.is_nan()) return std::nullopt;
  if (small.contains(0) && large.contains(0)) return std::nullopt;
  if (small.lower() <= large.upper() && large.lower() <= small.upper()) {
    return small.is_wide() || large.is_wide() ? std::nullopt : std::optional(0.0);
  }
  const double a = small.midpoint();
  const double b = large.midpoint();
  const double scale = against_zero ? 1 : std::max(std::abs(a), std::abs(b));
  return a / scale - b / scale;
}

}  // namespace

std::string to_string(const Comparison& comparison) {
  constexpr std::array kSymbols = {"<", "≤", "=", "≠", "≥", ">"};
  return fmt::format("{}  {}  {}", to_string(comparison.left),
                     kSymbols.at(static_cast<std::size_t>(comparison.relation)),
                     to_string(comparison.right));
}

Truth::Truth(const Comparison& comparison, bool against_zero) : comparison_(comparison) {
  const auto& [left, relation, right] = comparison;
  state_ = decide(left, relation, right);
  if (relation < Relation::kEqual) margin_ = margin_of(left, right, against_zero);
  if (relation > Relation::kNotEqual) margin_ = margin_of(right, left, against_zero);
}

Truth Truth::unknown() {
  Truth truth = false;
  truth.state_ = State::kUnknown;
  return truth;
}

Truth Truth::empty() {
  Truth truth = true;
  truth.is_empty_ = true;
  return truth;
}

Truth operator&&(const Truth& a, const Truth& b) {
  const auto standing = [](const Truth& truth) { return std::min(truth.state_, State::kTight); };
  const bool b_is_weaker = standing(a) != standing(b) ? standing(b) < standing(a)
                           : a.margin_ != b.margin_   ? b.margin_ > a.margin_
                                                      : !a.comparison_;
  Truth both = b_is_weaker ? b : a;
  both.state_ = std::min(a.state_, b.state_);
  both.margin_ = std::max(a.margin_, b.margin_);
  both.is_empty_ = a.is_empty_ && b.is_empty_;
  both.fails_on_a_tie_ = both.state_ == State::kTie && (a.fails_on_a_tie_ || b.fails_on_a_tie_);
  return both;
}

Truth operator||(const Truth& a, const Truth& b) {
  if (a.state_ != b.state_) return a.state_ > b.state_ ? a : b;
  // A true side without a margin leaves none; a false one leaves the other's.
  if (!a.margin_ || !b.margin_) return (a.state_ == State::kFalse) == a.margin_.has_value() ? a : b;
  return a.margin_ <= b.margin_ ? a : b;
}

Truth Truth::operator!() const {
  Truth opposite = *this;
  opposite.state_ = negated(state_);
  opposite.is_empty_ = false;
  opposite.fails_on_a_tie_ = false;
  if (margin_) opposite.margin_ = 0 - *margin_;
  if (comparison_) opposite.comparison_->relation = negated(comparison_->relation);
  return opposite;
}

Truth implies(const Truth& premise, const Truth& conclusion) {
  if (premise.state() == State::kFalse) return Truth::empty();
  Truth implication = without_margin(!premise) || conclusion;
  if (premise.state() == State::kTight && conclusion.state() == State::kFalse)
    implication.fails_on_a_tie_ = true;
  return implication;
}

Truth without_margin(const Truth& truth) {
  Truth plain = truth;
  plain.margin_.reset();
  return plain;
}

bool certainly(const Truth& truth) { return possibly(truth) && truth.state() == State::kTrue; }

bool possibly(const Truth& truth) {
  if (truth.state() == State::kNan) throw std::domain_error("a NaN appeared");
  return truth.state() != State::kFalse;
}

Truth for_each_index(int count, const std::function<Truth(int)>& statement) {
  Truth all = Truth::empty();
  for (int i = 0; i < count; ++i) all = all && statement(i);
  return all;
}

Truth for_some_index(int count, const std::function<Truth(int)>& statement) {
  Truth any = false;
  for (int i = 0; i < count; ++i) any = any || statement(i);
  return any;
}

Interval count_indices(int count, const std::function<Truth(int)>& statement) {
  Interval total;
  for (int i = 0; i < count; ++i) {
    const Truth truth = statement(i);
    total += Interval::between(certainly(truth) ? 1 : 0, possibly(truth) ? 1 : 0);
  }
  return total;
}

Truth compare(const Side& left, Relation relation, const Side& right) {
  return {{left.value, relation, right.value}, left.is_constant_zero || right.is_constant_zero};
}

Truth compare(const Matrix& left, Relation relation, const Matrix& right) {
  if (left.rows() != right.rows() || left.columns() != right.columns()) {
    throw std::invalid_argument(fmt::format("cannot compare {}×{} entries with {}×{}", left.rows(),
                                            left.columns(), right.rows(), right.columns()));
  }
  if (relation == Relation::kNotEqual) return !compare(left, Relation::kEqual, right);
  Truth all = Truth::empty();
  for (int j = 0; j < left.columns(); ++j) {
    for (int i = 0; i < left.rows(); ++i)
      all = all && Truth({left(i, j), relation, right(i, j)}, false);
  }
  return all;
}

}  // namespace lemmacheck
