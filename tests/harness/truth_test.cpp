#include "harness/support.hpp"

namespace lemmacheck {
namespace {

using State = Truth::State;

const Interval kThird = Interval(1) / 3;
const Interval kWide = Interval::between(0, 1);

TEST(Truth, OverlapsAreMeasuredAgainstTheirOwnSides) {
  EXPECT_EQ((kThird <= 1).state(), State::kTrue);
  EXPECT_EQ((kThird >= 1).state(), State::kFalse);
  EXPECT_EQ((3 * kThird <= 1).state(), State::kTight);
  EXPECT_EQ((3 * kThird == 1).state(), State::kTight);
  EXPECT_EQ((3 * kThird < 1).state(), State::kTie);
  EXPECT_EQ((3 * kThird != 1).state(), State::kTie);
  EXPECT_FALSE((3 * kThird <= 1).overlap().is_wide());
  EXPECT_TRUE((kWide <= kThird).overlap().is_wide());
  EXPECT_TRUE(((kThird + 1e20) - 1e20 == kThird).overlap().is_wide());
  EXPECT_EQ((kWide < 2).state(), State::kTrue);
  EXPECT_EQ((sqrt(-kThird) > 2).state(), State::kNan);
  EXPECT_EQ((!(sqrt(-kThird) > 2)).state(), State::kNan);
}

TEST(Truth, ANanCannotBeBranchedOn) {
  EXPECT_THROW(possibly(sqrt(-kThird) > 2), std::domain_error);
  EXPECT_THROW(certainly(sqrt(-kThird) > 2), std::domain_error);
}

TEST(Truth, ANanIsHiddenOnlyByWhatStandsBeforeIt) {
  const Truth nan = sqrt(-kThird) > 2;
  for (const Truth& truth :
       {nan || true, nan && false, false || nan, true && nan, implies(nan, true),
        for_some_index(2, [&](int i) { return i == 0 ? Truth(true) : nan; })}) {
    EXPECT_EQ(truth.state(), State::kNan);
  }
  EXPECT_TRUE(certainly((true || nan) && implies(false, nan)));
}

TEST(Truth, NoiseGivesNoMargin) {
  EXPECT_FALSE((Interval::around(6e-7, 7e-7) <= 6e-16).margin());
  EXPECT_FALSE((-Interval::between(-1e-7, 0) <= Interval(0)).margin());
  EXPECT_FALSE((Interval::between(1e-9, 1e-7) <= 2e-7).margin());
}

TEST(Truth, AnExactTieIsDecided) {
  EXPECT_TRUE(certainly(Interval(2) <= 2) && certainly(Interval(2) == 2));
  EXPECT_FALSE(possibly(Interval(2) < 2) || possibly(Interval(2) != 2) ||
               possibly(Interval(2) > 2));
}

TEST(Truth, MarginIsRelativeExceptAgainstAConstantZero) {
  EXPECT_EQ((Interval(1) <= 2).margin(), -0.5);
  EXPECT_EQ((Interval(4) < 1).margin(), 0.75);
  EXPECT_EQ((Interval(4) >= 1).margin(), -0.75);
  EXPECT_EQ((3 * kThird <= 1).margin(), 0);
  EXPECT_EQ((Interval(4) >= 0).margin(), -4);
  EXPECT_EQ((0.0 < Interval(4)).margin(), -4);
  const int count = static_cast<int>(std::string().size());
  EXPECT_EQ((count <= Interval(4)).margin(), -1);
  for (const Truth& none : {Interval(1) == 2, Truth(true), 3 * kThird - 1 <= 0, kWide <= kThird})
    EXPECT_FALSE(none.margin());
}

TEST(Truth, ConnectivesKeepTheDecidingMargin) {
  const Truth loose = Interval(1) <= 4, close = Interval(3) <= 4, wrong = Interval(2) <= 1;
  EXPECT_EQ((loose && close && true).margin(), -0.25);
  EXPECT_EQ(to_string(*(loose && wrong && close).comparison()), "2  ≤  1");
  EXPECT_EQ((close || loose).margin(), -0.75);
  EXPECT_EQ((wrong || close).margin(), -0.25);
  EXPECT_EQ((wrong || false).margin(), 0.5);
  EXPECT_FALSE((close || true).margin());
  EXPECT_EQ((!wrong).margin(), -0.5);
  EXPECT_EQ(to_string(*(!wrong).comparison()), "2  >  1");
  EXPECT_TRUE(certainly(implies(wrong, false)));
  EXPECT_FALSE(implies(wrong, close).margin() || without_margin(close).margin());
  EXPECT_EQ(implies(close, wrong).margin(), 0.5);
  EXPECT_EQ(implies(kWide <= kThird, false).state(), State::kTie);
  EXPECT_EQ((loose && sqrt(-kThird) <= 1).state(), State::kNan);
}

TEST(Truth, ArraysCompareEntryByEntry) {
  EXPECT_EQ((Vector{1, 3} <= Vector{2, 4}).margin(), -0.25);
  EXPECT_FALSE(possibly(Vector{1, 5} <= Vector{2, 4}));
  EXPECT_TRUE(certainly(Vector{1, 5} != Vector{1, 4}));
  EXPECT_THROW(static_cast<void>(Matrix::ones(2) == Matrix::ones(3)), std::invalid_argument);
  EXPECT_EQ(to_string(count_indices(3, [](int i) { return 3 * kThird <= i; })), "[1, 2]");
}

}  // namespace
}  // namespace lemmacheck
