#include "harness/claim/truth.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/ladder/settle.hpp"

namespace lemmacheck {
namespace {

using State = Truth::State;

State negated(State state) {
  constexpr std::array kNegations = {State::kTrue, State::kNan, State::kTight, State::kTie,
                                     State::kFalse};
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
  return State::kTight;
}

State decide(const Interval& a, Relation relation, const Interval& b) {
  if (relation == Relation::kLessEqual) return at_most(a, b);
  if (relation == Relation::kGreaterEqual) return at_most(b, a);
  if (relation == Relation::kEqual) return std::min(at_most(a, b), at_most(b, a));
  return negated(decide(a, negated(relation), b));
}

bool may_be_tight(const Interval& a, Relation relation, const Interval& b) {
  return (relation == Relation::kLessEqual || relation == Relation::kGreaterEqual) &&
         a.lower() <= b.upper() && b.lower() <= a.upper();
}

// The zero comes first, so that it is never −0, which would turn a ratio into −∞.
double least_size(const Interval& x) { return std::max({0.0, x.lower(), -x.upper()}); }

double looseness_of(const Interval& a, const Interval& b, double size) {
  const double ratio = (a.width() + b.width()) / std::max({least_size(a), least_size(b), size});
  return std::isnan(ratio) ? HUGE_VAL : std::max(ratio, std::numeric_limits<double>::min());
}

// (a − b)/max(|a|, |b|), or against a constant zero a − b, if the sides are known well enough.
std::optional<double> difference_of(const Interval& a, const Interval& b, bool against_zero) {
  constexpr double kWidestApart = 1e-3;
  const bool overlap = a.lower() <= b.upper() && b.lower() <= a.upper();
  if (looseness_of(a, b, 0) > (overlap ? Overlap::kWidest : kWidestApart)) return std::nullopt;
  if (overlap) return 0;
  const double x = a.midpoint(), y = b.midpoint();
  const double scale = against_zero ? 1 : std::max(std::abs(x), std::abs(y));
  return x / scale - y / scale;
}

std::optional<double> margin_of(Relation relation, std::optional<double> difference) {
  if (!difference || relation == Relation::kEqual || relation == Relation::kNotEqual) return {};
  return relation < Relation::kEqual ? *difference : 0 - *difference;
}

// What the higher rungs know of two sides that look the same.
std::string beyond_doubles(Comparison sides) {
  using enum ladder::Settlement::Order;
  const bool look_the_same = looseness_of(sides.left, sides.right, 0) < Overlap::kWidest &&
                             sides.left.lower() <= sides.right.upper() &&
                             sides.right.lower() <= sides.left.upper() &&
                             !(sides.left.is_exact() && sides.right.is_exact());
  if (!look_the_same || !ladder::is_recording()) return "";
  const Interval difference = sides.left - sides.right;
  const auto order = ladder::settle(sides.left, sides.right).order;
  if (order == kEqual) return "  (the sides are equal)";
  if (order != kLess && order != kGreater) return "";
  const auto amount = ladder::digits_of(order == kLess ? -difference : difference);
  return fmt::format("  (the left side is {}{})", order == kLess ? "less" : "greater",
                     amount ? " by " + *amount : "");
}

double radius_at(const Matrix& a, Eigen::Index position) {
  return a.is_exact() ? 0 : a.radius().data()[position];
}

// A size that some entry certainly has.
double least_size(const Matrix& a) {
  double size = 0;
  for (Eigen::Index i = 0; i < a.midpoint().size(); ++i)
    size = std::max(size, std::abs(a.midpoint().data()[i]) - radius_at(a, i));
  return size;
}

// Of the entries that plainly are as the relation says, only the nearest to failing is kept.
std::vector<int> entries_that_matter(const Matrix& left, Relation relation, const Matrix& right) {
  constexpr double kFarApart = 1e4;
  const double sign = relation < Relation::kEqual ? 1 : -1;
  std::vector<int> positions;
  std::optional<std::pair<double, int>> nearest;
  for (int i = 0; i < left.midpoint().size(); ++i) {
    const double a = left.midpoint().data()[i], b = right.midpoint().data()[i];
    const double error = radius_at(left, i) + radius_at(right, i);
    const double room = relation == Relation::kEqual ? 0 : sign * (b - a);
    if (relation == Relation::kEqual ? a != b || error != 0 : !(room > kFarApart * error)) {
      positions.push_back(i);
      continue;
    }
    const double share = room / std::max(std::abs(a), std::abs(b));
    if (!nearest || share < nearest->first) nearest = {share, i};
  }
  if (nearest) positions.push_back(nearest->second);
  return positions;
}

}  // namespace

std::string to_string(const Comparison& comparison) {
  constexpr std::array kSymbols = {"<", "≤", "=", "≠", "≥", ">"};
  return fmt::format("{}  {}  {}{}", to_string(comparison.left),
                     kSymbols.at(static_cast<std::size_t>(comparison.relation)),
                     to_string(comparison.right), beyond_doubles(comparison));
}

Truth::Truth(const Comparison& comparison, bool against_zero, double size)
    : comparison_(comparison) {
  const ladder::LibraryCall call;
  const auto& [left, relation, right] = comparison;
  state_ = decide(left, relation, right);
  margin_ = margin_of(relation, difference_of(left, right, against_zero));
  attains_equality_ = may_be_tight(left, relation, right);
  if (!is_open()) return;
  overlap_.looseness = looseness_of(left, right, size);
  if (current_rung() >= Rung::kPrecise) settle(size, against_zero);
}

void Truth::settle(double size, bool against_zero) {
  using enum ladder::Settlement::Order;
  auto& [left, relation, right] = *comparison_;
  const ladder::Settlement found = ladder::settle(left, right);
  overlap_ = {};
  std::optional<double> difference = difference_of(left, right, against_zero);
  if (found.order == kOpen) {
    state_ = decide(left, relation, right);
    if (is_open()) {
      overlap_ = {std::min(found.looseness, looseness_of(left, right, size)), found.cause,
                  found.is_past_limit};
    }
  } else if (found.order == kUndefined) {
    state_ = State::kNan;
  } else {
    state_ = decide(found.order == kLess ? -1 : found.order == kGreater ? 1 : 0, relation, 0);
    if (!against_zero) difference = found.relative_difference;
  }
  margin_ = margin_of(relation, difference);
  attains_equality_ =
      may_be_tight(left, relation, right) && (found.order == kOpen || found.order == kEqual);
}

Truth Truth::empty() {
  Truth truth = true;
  truth.is_empty_ = true;
  return truth;
}

Truth Truth::resting_on(const Premise& premise) const {
  Truth part = *this;
  part.premises_ = premises_ | PremiseSet::of(premise);
  return part;
}

Truth operator&&(const Truth& a, const Truth& b) {
  // Of two that pass, the one to show is the one nearer to failing.
  const auto standing = [](const Truth& truth) {
    return std::pair(std::min(truth.state_, State::kTight), !truth.overlap_.is_wide());
  };
  const bool b_is_weaker = a.state_ == State::kNan      ? false
                           : standing(a) != standing(b) ? standing(b) < standing(a)
                           : a.margin_ != b.margin_     ? b.margin_ > a.margin_
                                                        : !a.comparison_;
  Truth both = b_is_weaker ? b : a;
  if (a.state_ != State::kNan) both.state_ = std::min(a.state_, b.state_);
  const Truth& other = b_is_weaker ? a : b;
  if (both.state_ == other.state_ && other.overlap_.looseness > both.overlap_.looseness)
    both.overlap_ = other.overlap_;
  both.margin_ = std::max(a.margin_, b.margin_);
  both.attains_equality_ = a.attains_equality_ || b.attains_equality_;
  both.is_empty_ = a.is_empty_ && b.is_empty_;
  both.is_negation_ = a.is_negation_ && b.is_negation_;
  both.rests_on_a_tie_ = a.rests_on_a_tie_ || b.rests_on_a_tie_;
  both.premises_ = a.premises_ | b.premises_;
  return both;
}

Truth either(const Truth& a, const Truth& b) {
  const auto standing = [](const Truth& truth) {
    return std::tuple(truth.state_, !truth.is_empty_, !truth.rests_on_a_tie_,
                      !truth.overlap_.is_wide());
  };
  // A true side without a margin leaves none; a false one leaves the other's.
  const bool a_is_stronger = a.state_ == State::kNan      ? true
                             : standing(a) != standing(b) ? standing(a) > standing(b)
                             : a.margin_ && b.margin_
                                 ? a.margin_ <= b.margin_
                                 : (a.state_ == State::kFalse) == a.margin_.has_value();
  Truth any = a_is_stronger ? a : b;
  any.is_negation_ = false;
  any.premises_ = a.premises_ | b.premises_;
  return any;
}

Truth operator||(const Alternative& a, const Alternative& b) {
  Truth any = either(a.truth, b.truth);
  const auto is_guard = [](const Alternative& side) {
    return side.is_bool || side.truth.is_negation_;
  };
  any.is_negation_ = is_guard(a) && is_guard(b);
  if (!is_guard(a) && !b.is_bool) return any;
  const Alternative& guard = is_guard(a) ? a : b;
  return any.resting_on({Premise::Kind::kGuard, guard.place, guard.truth.state_ < State::kTight});
}

Truth Truth::operator!() const {
  Truth opposite = *this;
  opposite.state_ = negated(state_);
  opposite.is_empty_ = false;
  opposite.is_negation_ = true;
  opposite.rests_on_a_tie_ = false;
  opposite.attains_equality_ = false;
  if (margin_) opposite.margin_ = 0 - *margin_;
  if (comparison_) opposite.comparison_->relation = negated(comparison_->relation);
  return opposite;
}

Truth implies(const Truth& premise, const Truth& conclusion, std::source_location place) {
  const Premise part{Premise::Kind::kImplication, place, premise.state_ >= State::kTight};
  if (premise.state_ == State::kFalse) return Truth::empty().resting_on(part);
  Truth exception = without_margin(!premise);
  exception.rests_on_a_tie_ = premise.state_ == State::kTie;
  exception.premises_ = {};
  return either(exception, conclusion).resting_on(part);
}

Truth without_margin(const Truth& truth) {
  Truth plain = truth;
  plain.margin_.reset();
  plain.attains_equality_ = false;
  return plain;
}

Truth for_each_index(Whole count, const std::function<Truth(int)>& statement,
                     std::source_location place) {
  Truth all = Truth::empty().resting_on({Premise::Kind::kIndices, place, count > 0});
  for (int i = 0; i < count; ++i) all = all && statement(i);
  return all;
}

Truth for_some_index(Whole count, const std::function<Truth(int)>& statement) {
  Truth any = false;
  for (int i = 0; i < count; ++i) {
    const Truth next = statement(i);
    any = next.state() == State::kNan ? next : either(any, next);
  }
  return any;
}

Interval count_indices(Whole count, const std::function<Truth(int)>& statement) {
  int certain = 0, open = 0;
  for (int i = 0; i < count; ++i) {
    const Truth truth = statement(i);
    if (truth.state() == State::kNan) throw std::domain_error("a NaN appeared");
    certain += truth.state() == State::kTrue ? 1 : 0;
    open += truth.is_open() ? 1 : 0;
  }
  if (open > 0) ladder::state.findings.has_open_step = true;
  return Interval::between(certain, certain + open);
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
  const auto [positions, size] = [&] {
    const ladder::LibraryCall call;
    return std::pair(entries_that_matter(left, relation, right),
                     std::max(least_size(left), least_size(right)));
  }();
  Truth all = Truth::empty();
  for (const int position : positions) {
    const int i = position % left.rows(), j = position / left.rows();
    all = all && Truth({left(i, j), relation, right(i, j)}, false, size);
  }
  return all;
}

}  // namespace lemmacheck
