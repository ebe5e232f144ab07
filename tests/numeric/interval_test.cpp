#include "algorithms/numeric/interval.hpp"

#include "algorithms/numeric/random.hpp"
#include "numeric/high_precision.hpp"

namespace lemmacheck {
namespace {

double any_double(Random& random) {
  if (random.coin(0.2)) return random.integer(-4, 4);
  return std::ldexp(random.normal(),
                    random.coin(0.7) ? random.integer(-3, 3) : random.integer(-1070, 1020));
}

// An interval and a point of it, often an end.
std::pair<Interval, Precise> any_interval(Random& random) {
  const double a = any_double(random);
  const double b = random.coin() ? a : any_double(random);
  return {Interval::between(std::min(a, b), std::max(a, b)), random.coin() ? a : b};
}

TEST(Interval, ArithmeticEnclosesEveryPointAtEveryScale) {
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    const auto [x, a] = any_interval(random);
    const auto [y, b] = any_interval(random);
    ASSERT_TRUE(encloses(x + y, a + b));
    ASSERT_TRUE(encloses(x - y, a - b));
    ASSERT_TRUE(encloses(x * y, a * b));
    ASSERT_TRUE(b == 0 || encloses(x / y, a / b));
    ASSERT_TRUE(encloses(abs(x), abs(a)));
    ASSERT_TRUE(encloses(pow(x, 3), a * a * a));
    ASSERT_TRUE(encloses(max(x, y), std::max(a, b)));
    ASSERT_TRUE(encloses(min(x, y), std::min(a, b)));
    ASSERT_TRUE(encloses(hull(x, y), a) && encloses(hull(x, y), b));
    ASSERT_TRUE(a < 0 || encloses(sqrt(x), sqrt(a)));
    ASSERT_TRUE(encloses(Interval::around(x.midpoint(), x.radius()), a));
  }
}

TEST(Interval, FunctionsEncloseAndStayNarrow) {
  Random random(2);
  for (int i = 0; i < 60; ++i) {
    const double value = random.uniform(-1, 1);
    const Interval x = Interval::exactly(value);
    const Precise a = value;
    const std::vector<std::pair<Interval, Precise>> results = {
        {exp(8 * x), exp(8 * a)},
        {log(abs(x)), log(abs(a))},
        {sin(8 * x), sin(8 * a)},
        {cos(8 * x), cos(8 * a)},
        {asin(x), asin(a)},
        {acos(x), acos(a)},
        {pow(abs(x), 0.25), sqrt(sqrt(abs(a)))},
        {pow(x, -2.0), 1 / (a * a)}};
    for (const auto& [computed, exact] : results) {
      ASSERT_TRUE(encloses(computed, exact));
      ASSERT_LT(computed.width(), 1e-13 * (1 + computed.magnitude()));
    }
  }
  EXPECT_TRUE(encloses(sin(Interval::between(1, 2)), 1));
  EXPECT_TRUE(encloses(Interval::pi(), acos(Precise(-1))));
}

TEST(Interval, IsExactWhereTheOperationIs) {
  for (const auto& [x, value] :
       std::vector<std::pair<Interval, double>>{{Interval(3) * 7 - 1, 20},
                                                {Interval(3) / 4, 0.75},
                                                {sqrt(Interval(49)), 7},
                                                {exp(Interval(0)), 1},
                                                {log(Interval(1)), 0},
                                                {cos(Interval(0)), 1},
                                                {asin(Interval(0)), 0},
                                                {pow(Interval(5), 0), 1},
                                                {pow(Interval(0), 0.5), 0},
                                                {Interval(0) * Interval::unknown(), 0},
                                                {123456789012345, 123456789012345}}) {
    EXPECT_TRUE(x.is_exact() && x.contains(value)) << to_string(x);
  }
  EXPECT_EQ((Interval(1) / 3).width(), 0x1p-54);
}

TEST(Interval, ADecimalConstantMeansTheDecimal) {
  EXPECT_TRUE(encloses(0.1, Precise(1) / 10));
  EXPECT_TRUE(encloses(std::int64_t{9007199254740993}, Precise(9007199254740992.0) + 1));
}

TEST(Interval, SumsNearTheGreatestDoubleAreEnclosed) {
  constexpr double kGreatest = std::numeric_limits<double>::max();
  Random random(6);
  for (int i = 0; i < 200; ++i) {
    const double a = random.sign() * kGreatest;
    const double b = std::ldexp(random.integer(-40, 40), random.integer(966, 972));
    ASSERT_TRUE(encloses(Interval::exactly(a) + Interval::exactly(b), Precise(a) + b));
    ASSERT_TRUE(encloses(Interval::exactly(b) + Interval::exactly(a), Precise(a) + b));
  }
}

TEST(Interval, AnInfiniteLengthStaysInfinite) {
  const Length endless = kInfiniteLength, five = 5;
  for (const Interval& x : {Interval(endless + 1), Interval(3 * endless), Interval(endless / 2),
                            Interval(endless) - 1e300, sqrt(endless), log(endless)}) {
    EXPECT_EQ(to_string(x), "infinite");
  }
  EXPECT_TRUE(endless * endless > five && endless - 7 == kInfiniteLength && five / 2 == 2);
  EXPECT_EQ(to_string(1 / Interval(endless)), "0");
  EXPECT_TRUE((Interval(endless) - endless).is_nan());
}

TEST(Interval, NanComesFromOutsideADomainAndNeverGoesAway) {
  const Interval nan = sqrt(Interval(-1));
  for (const Interval& x : {nan, log(Interval(0)), asin(Interval(2)), Interval(1) / 0, nan + 1,
                            0 * nan, 1 / nan, max(nan, 1), max(1, nan), min(1, nan), abs(nan),
                            pow(nan, 0), exp(nan), cos(nan), sqrt(nan), hull(1, nan)}) {
    EXPECT_TRUE(x.is_nan());
  }
}

TEST(Interval, PrintsItsError) {
  EXPECT_EQ(to_string(Interval(3)), "3");
  EXPECT_EQ(to_string(Interval::around(2, 0x1p-30)), "2 ± 9.8e-10");
  EXPECT_EQ(to_string(Interval::between(1, 2)), "[1, 2]");
  EXPECT_EQ(to_string(sqrt(Interval(-1))), "NaN");
}

}  // namespace
}  // namespace lemmacheck
