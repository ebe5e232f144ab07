#include "harness/judge/judge.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace lemmacheck {
namespace {

using Kind = Outcome::Kind;

constexpr std::array kOtherModes = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};

class Ladder {
 public:
  Ladder(const Case& one, const Care& care) : case_(one), care_(care) {}

  Outcome judged() {
    Outcome outcome = from(Rung::kRoutine);
    if (outcome.kind == Kind::kViolated && care_.confirms) outcome = confirmed(std::move(outcome));
    if (care_.doubts_a_pass && outcome.passes()) outcome = doubted_pass();
    outcome.work = work_;
    outcome.cost = cost_;
    return outcome;
  }

 private:
  Outcome on(Rung rung, int rounding = FE_TONEAREST) {
    rung_ = rung;
    Outcome outcome = read(case_, {rung, rounding, care_.notes});
    work_ += outcome.work;
    cost_ += outcome.cost;
    return outcome;
  }

  Outcome from(Rung rung) {
    Outcome outcome = on(rung);
    const bool is_steered = outcome.kind == Kind::kUndecided;
    const bool is_wanted = care_.climb == Climb::kAll
                               ? outcome.looseness > 0 && !outcome.is_open()
                               : care_.climb == Climb::kWide && outcome.kind == Kind::kUnsettled;
    if (!is_steered && !is_wanted) return outcome;
    // On discrete input a tie is most likely a true one, which no number of bits would settle.
    if (!is_steered || !case_.is_discrete()) {
      outcome = on(Rung::kPrecise);
      const bool is_in_doubt = outcome.kind == Kind::kUndecided || outcome.kind == Kind::kSkipped ||
                               outcome.kind == Kind::kUnsettled ||
                               outcome.kind == Kind::kBorderline;
      if (!is_in_doubt) return outcome;
    }
    return on(Rung::kExact);
  }

  Outcome confirmed(Outcome violation) {
    if (rung_ == Rung::kRoutine) {
      // The sides are shown as the precise rung sees them.
      Outcome proved = from(care_.notes == Notes::kKeep ? Rung::kPrecise : Rung::kProved);
      // Proved bounds may undo a violation, but a body that keeps a state must not.
      if (proved.kind != Kind::kViolated)
        return on(Rung::kRoutine).kind == Kind::kViolated ? proved
                                                          : unrepeated(std::move(violation));
      violation = std::move(proved);
    }
    if (!violation.may_rest_on_rounding) return violation;
    const Rung rung = rung_;
    for (const int rounding : kOtherModes) {
      Outcome other = on(rung, rounding);
      if (other.kind == Kind::kViolated && is_steady(violation, other)) continue;
      // A double that was rounded may have looked exact by chance, or met the hypothesis by chance.
      if (other.kind == Kind::kDiscarded || (other.kind == Kind::kTight && other.looseness > 0))
        return other;
      return by_rounding(std::move(violation));
    }
    return violation;
  }

  Outcome doubted_pass() {
    const Rung rung = std::max(rung_, Rung::kProved);
    Outcome pass = on(rung);
    pass.rests_on_rounding =
        pass.may_rest_on_rounding && std::ranges::any_of(kOtherModes, [&](int rounding) {
          return on(rung, rounding).kind == Kind::kViolated;
        });
    return pass;
  }

  // Whether the violation is much greater than what the rounding mode changes.
  static bool is_steady(const Outcome& first, const Outcome& second) {
    if (!first.comparison || !second.comparison) return true;
    const auto are_near = [](double x, double y) { return !(16 * std::abs(x - y) > std::abs(x)); };
    const auto gap = [](const Comparison& sides) {
      return std::abs(sides.left.midpoint() - sides.right.midpoint());
    };
    // Of two comparisons with the same margin, either may be the one that is shown.
    const bool has_margins = first.margin && second.margin && *first.margin < 1;
    return are_near(gap(*first.comparison), gap(*second.comparison)) ||
           (has_margins && are_near(*first.margin, *second.margin));
  }

  const Case& case_;
  const Care& care_;
  Rung rung_ = Rung::kRoutine;
  std::int64_t work_ = 0;
  std::int64_t cost_ = 0;
};

Outcome doubted(Outcome violation, const char* cause) {
  violation.kind = Kind::kUndecided;
  violation.margin.reset();
  violation.error = cause;
  return violation;
}

}  // namespace

Outcome judge(const Case& one, const Care& care) { return Ladder(one, care).judged(); }

void RoundingSurvey::add(const Outcome& outcome) {
  if (!outcome.passes()) {
    has_fickle_violation_ = has_fickle_violation_ || outcome.rests_on_rounding;
  } else if (outcome.may_rest_on_rounding) {
    ++(outcome.rests_on_rounding ? fickle_passes_ : steady_passes_);
  }
}

Outcome unrepeated(Outcome violation) {
  return doubted(std::move(violation),
                 "the violation does not repeat. The body may keep a state, as in a static "
                 "variable, or draw random numbers of its own");
}

Outcome by_rounding(Outcome violation) {
  violation.rests_on_rounding = true;
  return doubted(std::move(violation),
                 "the violation may come from the body's own arithmetic in doubles, whose outcome "
                 "changes with the rounding mode. Compute with Interval, or, if the claim is about "
                 "that rounding, declare the result with Interval::exactly()");
}

}  // namespace lemmacheck
