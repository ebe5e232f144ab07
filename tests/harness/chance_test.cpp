#include "harness/judge/binomial_test.hpp"
#include "harness/support.hpp"

namespace lemmacheck {
namespace {

// With the default numbers of samples and points.
Claim coin(double claimed, double actual) {
  return Claim("coin", "").for_all([=] {
    return except_with_probability(claimed, [=](Random& random) { return !random.coin(actual); });
  });
}

TEST(Calibration, ACoinWithExactlyTheClaimedRateIsNeverRefuted) {
  for (int seed = 1; seed <= 25; ++seed) {
    for (const double rate : {0.01, 0.5})
      EXPECT_TRUE(is(checked(coin(rate, rate), seed), Verdict::kHolds));
  }
}

TEST(Calibration, FivePerCentAgainstAClaimedOneIsAlwaysRefuted) {
  const Claim with_parameter = Claim("coin", "").for_all(gen::integer(1, 3), [](int) {
    return except_with_probability(0.01, [](Random& random) { return !random.coin(0.05); });
  });
  for (int seed = 1; seed <= 25; ++seed) {
    EXPECT_TRUE(is(checked(coin(0.01, 0.05), seed), Verdict::kRefuted));
    EXPECT_TRUE(is(checked(with_parameter, seed), Verdict::kRefuted));
  }
}

TEST(Calibration, TheReportedRateIsOneThatIsDetected) {
  const double detectable = checked(coin(0.1, 0)).power.value().detectable_failure_rate;
  EXPECT_NEAR(detectable, 0.113, 0.003);
  int refuted = 0;
  RunOptions options;
  options.shrinks = false;
  const Claim claim = coin(0.1, detectable).search_cases(0);
  for (options.seed = 1; options.seed <= 20; ++options.seed)
    refuted += check_claim(claim.definition(), {}, options).counterexample ? 1 : 0;
  EXPECT_GE(refuted, 18);
}

TEST(Calibration, ASuspiciousPointGetsASecondLook) {
  // The first 500 samples of a point could not tell these rates apart. The event refers to a local.
  const Claim claim = Claim("coin", "").for_all(gen::integer(1, 3), [](int) {
    const std::vector<double> rates = {0.02, 0.045};
    return except_with_probability(rates[0],
                                   [&](Random& random) { return !random.coin(rates[1]); });
  });
  for (int seed = 1; seed <= 5; ++seed) EXPECT_TRUE(is(checked(claim, seed), Verdict::kRefuted));
}

TEST(BinomialTest, RejectsFromTheLeastCountThatIsRareEnough) {
  for (const auto& [samples, delta] : {std::pair(100, 0.1), {2000, 0.01}, {50, 0.5}, {10, 1e-12}}) {
    const BinomialTest test(samples, delta, 1e-9);
    int critical = 0;
    while (!test.rejects(critical)) ++critical;
    EXPECT_LE(binomial_tail(samples, delta, critical).upper(), 1e-9);
    EXPECT_GT(binomial_tail(samples, delta, critical - 1).lower(), 1e-9);
  }
  EXPECT_FALSE(BinomialTest(20, 0.5, 1e-9).can_reject());
}

TEST(Chance, AnEmptyBoundOrTooFewSamplesNeverPasses) {
  EXPECT_TRUE(is(checked(coin(1.5, 0)), Verdict::kVacuous, "says nothing"));
  EXPECT_TRUE(is(checked(coin(0.5, 0).cases(3)), Verdict::kUndecided, "too few samples"));
  EXPECT_TRUE(is(checked(coin(std::nan(""), 0)), Verdict::kUndecided, "NaN"));
  EXPECT_TRUE(is(checked(some_claim().for_all([] {
                   return except_with_probability(0.1,
                                                  [](Random&) { return Interval::unknown() <= 1; });
                 })),
                 Verdict::kUndecided, "too wide"));
}

TEST(Chance, IsSearchedWithinItsBudgetAndRefutedOnFreshSamples) {
  const SearchBudget budget{.evaluations = 20'000};
  const Result fair = search_claim(coin(0.1, 0.1).definition(), budget, {});
  EXPECT_TRUE(is(fair, Verdict::kHolds));
  EXPECT_GE(fair.counts.cases, budget.evaluations);
  EXPECT_TRUE(is(search_claim(coin(0.1, 0.13).definition(), budget, {}), Verdict::kRefuted));
}

TEST(Chance, AnEventIsConditionedOnWhatItAssumes) {
  const auto given = [](double condition, double failure) {
    return checked(Claim("coin", "").for_all([=] {
      return except_with_probability(0.1, [=](Random& random) {
        assume(random.coin(condition));
        return !random.coin(failure);
      });
    }));
  };
  EXPECT_TRUE(is(given(0.3, 0.1), Verdict::kHolds));
  EXPECT_TRUE(is(given(0.3, 0.2), Verdict::kRefuted));
  EXPECT_TRUE(is(given(1e-5, 1), Verdict::kUndecided, "not met in 1000 draws"));
}

TEST(Chance, AnImplicationWithAFalsePremiseIsNoFailure) {
  EXPECT_TRUE(is(checked(Claim("coin", "").for_all([] {
                   return except_with_probability(
                       0.1, [](Random& random) { return implies(random.coin(0.1), false); });
                 })),
                 Verdict::kHolds));
}

TEST(Chance, EmptyPointsAreSkippedAndParametersShrink) {
  const Result result = checked(Claim("coin", "").for_all(gen::integer(1, 100), [](int n) {
    return except_with_probability(n < 30 ? 2 : 0.1, [](Random& random) { return random.coin(); });
  }));
  ASSERT_TRUE(is(result, Verdict::kRefuted));
  EXPECT_EQ(argument<std::int64_t>(result, 0), 30);
}

}  // namespace
}  // namespace lemmacheck
