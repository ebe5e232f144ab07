#include "report/sweep.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "clique/support.hpp"
#include "io/input_error.hpp"
#include "report/sweep_csv.hpp"

namespace lemmacheck {
namespace {

using enum SweepMethod;
using enum Adversary;

int successes_in_twenty(const SweepPoint& point) { return recovery_rate(point, 20, 1).successes; }

// Pr[Bin(trials, p) ≤ most].
double lower_tail(int trials, double p, int most) {
  double sum = 0;
  double choices = 1;
  for (int i = 0; i <= most; ++i) {
    sum += choices * std::pow(p, i) * std::pow(1 - p, trials - i);
    choices *= (trials - i) / (i + 1.0);
  }
  return sum;
}

TEST(RecoveryRate, RisesFromNoneToAllAcrossEachThreshold) {
  EXPECT_EQ(successes_in_twenty({kSpectral, kNone, 500, 15}), 0);
  EXPECT_EQ(successes_in_twenty({kSpectral, kNone, 500, 85}), 20);
  EXPECT_EQ(successes_in_twenty({kCertificate, kNone, 100, 18}), 0);
  EXPECT_EQ(successes_in_twenty({kCertificate, kNone, 100, 24}), 20);
  EXPECT_EQ(successes_in_twenty({kCertificate, kNone, 100, 2}), 0);
  EXPECT_EQ(successes_in_twenty({kSdp, kNone, 20, 2}), 0);
  EXPECT_EQ(successes_in_twenty({kSdp, kNone, 30, 15}), 20);
}

TEST(RecoveryRate, OnlyStructuredAdversariesBreakTheSpectralAlgorithm) {
  EXPECT_EQ(successes_in_twenty({kSpectral, kRandom, 200, 61}), 20);
  EXPECT_EQ(successes_in_twenty({kSpectral, kBisect, 200, 61}), 0);
  EXPECT_EQ(successes_in_twenty({kSpectral, kFourBlocks, 100, 41}), 0);
  EXPECT_EQ(successes_in_twenty({kSdp, kFourBlocks, 36, 15}), 20);
}

TEST(RecoveryRate, DependsOnTheSeedAndNotOnTheThreads) {
  const auto rate = [](int seed, int threads) {
    return on_threads(threads,
                      [&] { return recovery_rate({kSpectral, kNone, 24, 14}, 500, seed); });
  };
  EXPECT_EQ(rate(1, 1), rate(1, 3));
  EXPECT_NE(rate(1, 1), rate(2, 1));
}

TEST(RecoveryRate, HasAnIntervalThatEndsWhereTheTailsDo) {
  for (int successes = 0; successes <= 12; ++successes) {
    const auto [lower, upper] = RecoveryRate{{}, 12, successes}.interval(0.9);
    EXPECT_NEAR(successes == 0 ? lower : lower_tail(12, lower, successes - 1) - 0.95, 0, 1e-12);
    EXPECT_NEAR(successes == 12 ? upper - 1 : lower_tail(12, upper, successes) - 0.05, 0, 1e-12);
  }
  EXPECT_THROW((RecoveryRate{{}, 12, 3}.interval(1)), std::invalid_argument);
}

TEST(Sweep, TakesEachSizeOnceAndCanBeStopped) {
  SweepOptions options{.order = 4,
                       .least_ratio = 0,
                       .greatest_ratio = 3,
                       .steps = 4,
                       .methods = {kSpectral, kCertificate},
                       .samples = 9,
                       .seed = 5};
  std::vector<RecoveryRate> expected;
  for (const SweepMethod method : options.methods) {
    for (const Adversary adversary : options.adversaries) {
      for (const int k : {1, 2, 4})
        expected.push_back(recovery_rate({method, adversary, 4, k}, 9, 5));
    }
  }
  EXPECT_EQ(sweep(options), expected);
  options.keep_going = [](int done, int total) { return 2 * done < total; };
  expected.resize(6);
  EXPECT_EQ(sweep(options), expected);
}

TEST(Sweep, RefusesAnEmptyGrid) {
  EXPECT_THROW(sweep({.order = 0}), std::invalid_argument);
  EXPECT_THROW(sweep({.least_ratio = 2, .greatest_ratio = 1}), std::invalid_argument);
  EXPECT_THROW(sweep({.greatest_ratio = HUGE_VAL}), std::invalid_argument);
  EXPECT_THROW(sweep({.steps = 0}), std::invalid_argument);
  EXPECT_THROW(sweep({.methods = {}}), std::invalid_argument);
  EXPECT_THROW(sweep({.samples = 0}), std::invalid_argument);
}

constexpr const char* kSweepHeader =
    "method,adversary,n,k,samples,successes,ratio,rate,lower,upper";

std::vector<RecoveryRate> read_sweep(const std::string& text) {
  std::istringstream in(text);
  return read_sweep_csv(in, "sweep.csv");
}

TEST(SweepCsv, ReadsWhatItWrites) {
  const std::vector<RecoveryRate> rates{{{kSdp, kFourBlocks, 100, 25}, 1, 1},
                                        {{kCertificate, kRandom, 16, 2}, 2, 1}};
  std::ostringstream out;
  write_sweep_csv(out, rates);
  // The ends are 1/40, and 1 − √(39/40) and √(39/40).
  EXPECT_EQ(out.str(),
            kSweepHeader + std::string("\nsdp,four-blocks,100,25,1,1,2.5,1,0.025,1\n"
                                       "certificate,random,16,2,2,1,0.5,0.5,0.0125791,0.987421\n"));
  EXPECT_EQ(read_sweep(out.str()), rates);
  EXPECT_EQ(
      read_sweep(kSweepHeader + std::string("\r\nsdp,four-blocks,100,25,1,1,0,0,0,0\r\n\r\n")),
      std::vector{rates[0]});
}

TEST(SweepCsv, NamesTheLineAndTheCause) {
  const auto refusal = [](const std::string& text) -> std::string {
    try {
      read_sweep(text);
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  };
  EXPECT_TRUE(refusal("n,k\n").starts_with("sweep.csv:1: expected the header"));
  for (const auto& [line, cause] : {
           std::pair("", "the sweep has no point"),
           {"sdp,none,9,3,5", "expected 10 fields, not 5"},
           {"greedy,none,9,3,5,5,0,0,0,0", "'greedy' is none of spectral, certificate, sdp"},
           {"sdp,none,9,10,5,5,0,0,0,0", "k must be an integer from 1 to 9, not '10'"},
           {"sdp,none,9,0,5,5,0,0,0,0", "k must be an integer from 1 to 9, not '0'"},
           {"sdp,none,9,3,5,2.5,0,0,0,0", "successes must be an integer from 0 to 5, not '2.5'"},
           {"sdp,none,9,3,5,,0,0,0,0", "successes must be an integer from 0 to 5, not ''"},
       }) {
    EXPECT_EQ(refusal(kSweepHeader + std::string("\n") + line),
              std::string("sweep.csv:2: ") + cause);
  }
}

}  // namespace
}  // namespace lemmacheck
