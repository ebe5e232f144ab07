#include <map>

#include "algorithms/numeric/nets.hpp"
#include "algorithms/numeric/random_matrices.hpp"
#include "algorithms/numeric/tails.hpp"
#include "contracts.hpp"
#include "numeric/high_precision.hpp"

namespace lemmacheck {
namespace {

TEST(Tails, BinomialAgreesWithFiftyDigitsEvenWhereTermsUnderflow) {
  for (const auto& [n, p, least] : {std::tuple(1, 0.5, 1),
                                    {10, 0.25, 3},
                                    {300, 0.5, 181},
                                    {3000, 0.5, 1600},
                                    {900, 0x1p-7, 2}}) {
    Precise term = pow(1 - Precise(p), n);
    Precise tail = 0;
    for (int i = 0; i <= n; ++i) {
      if (i >= least) tail += term;
      term *= Precise(p) / (1 - p) * (n - i) / (i + 1);
    }
    const Interval computed = binomial_tail(n, p, least);
    EXPECT_TRUE(encloses(computed, tail, 1e-45));
    EXPECT_LT(computed.width(), 1e-10 * computed.upper());
  }
  EXPECT_EQ(to_string(binomial_tail(5, 0.5, 0)), "1");
  EXPECT_EQ(to_string(binomial_tail(5, 0.5, 6)), "0");
  EXPECT_EQ(to_string(binomial_tail(5, 0, 1)), "0");
  EXPECT_EQ(to_string(binomial_tail(5, 1, 5)), "1");
  EXPECT_THROW(binomial_tail(5, 1.5, 1), std::invalid_argument);
}

TEST(Tails, SumDistributionIsTheConvolution) {
  EXPECT_EQ(sum_distribution({1, 2}, {0.5, 0.25}).midpoint(),
            Vector({0.375, 0.375, 0.125, 0.125}).midpoint());
  EXPECT_THROW(sum_distribution({0.5}, {0.5}), std::invalid_argument);
  EXPECT_THROW(sum_distribution({1}, {-0.5}), std::invalid_argument);
}

TEST(Nets, AreSeparatedAndCoverWithinTheirRadius) {
  Random random(5);
  for (const auto& [n, epsilon] : {std::pair(1, 0.5), {2, 0.1}, {3, 0.6}, {4, 1.1}}) {
    const Net net = separated_net(n, epsilon, random);
    EXPECT_LE(net.radius, epsilon * 1.001);
    const auto points_within = [&](const Eigen::VectorXd& u, double radius) {
      return std::ranges::count_if(
          net.points, [&](const Vector& point) { return (point.midpoint() - u).norm() <= radius; });
    };
    for (const Vector& point : net.points) EXPECT_EQ(points_within(point.midpoint(), epsilon), 1);
    for (int i = 0; i < 200; ++i)
      EXPECT_GE(points_within(gaussian_vector(n, random).midpoint().normalized(), net.radius), 1);
  }
  EXPECT_THROW(separated_net(7, 1, random), std::invalid_argument);
  EXPECT_THROW(separated_net(2, 0, random), std::invalid_argument);
}

TEST(RandomMatrices, HaveMeanZeroAndTheirLawsVariance) {
  Random random(6);
  for (const auto& [law, variance] : {std::pair(EntryLaw::kSigns, 1.0),
                                      {EntryLaw::kUniform, 1.0 / 3},
                                      {EntryLaw::kSkewed, 0.25}}) {
    const Eigen::MatrixXd p = random_symmetric(200, law, Diagonal::kRandom, random).midpoint();
    EXPECT_EQ(p, p.transpose());
    EXPECT_LE(p.cwiseAbs().maxCoeff(), 1);
    EXPECT_NEAR(p.mean(), 0, 0.025);
    EXPECT_NEAR(p.cwiseAbs2().mean(), variance, 0.015);
    EXPECT_GT(p.diagonal().norm(), 0);
    EXPECT_EQ(random_symmetric(5, law, Diagonal::kZero, random).midpoint().diagonal().norm(), 0);
  }
}

TEST(Random, PermutationsAreUniformAndStreamsDiffer) {
  const Random root(7);
  std::map<std::vector<int>, int> counts;
  for (int i = 0; i < 6000; ++i) ++counts[root.stream(i).permutation(3)];
  ASSERT_EQ(counts.size(), 6);
  for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 150);
  Random random = root;
  for (int i = 0; i < 100; ++i) EXPECT_NEAR(std::log10(random.log_uniform(10, 1000)), 2, 1);
  EXPECT_THROW(random.below(0), std::invalid_argument);
  EXPECT_THROW(random.subset(2, 3), std::invalid_argument);
}

RC_GTEST_PROP(Tails, KeepNineDigitsHoweverSmallTheyAre, ()) {
  const int n = *gen::integer(2, 400);
  const Interval p = *gen::integer(0, 256) / 256.0, tail = binomial_tail(n, p, n - 1);
  RC_ASSERT(intersect(tail, pow(p, n - 1) * (p + n * (1 - p))));
  RC_ASSERT(tail.width() <= 1e-9 * tail.upper() + 1e-300);
  RC_ASSERT(tail.lower() >= 0 && binomial_tail(n, p, 1).upper() <= 1);
}

// On the circle the furthest unit vector is known: it halves the widest gap.
RC_GTEST_PROP(Nets, OfTheCircleHaveNoGapBeyondTheirRadius, ()) {
  const double epsilon = *gen::log_real(0.05, 1.4);
  Random random(*gen::seed());
  Net net = separated_net(2, epsilon, random);
  std::ranges::sort(net.points, {},
                    [](const Vector& x) { return std::atan2(x[1].lower(), x[0].lower()); });
  for (std::size_t i = 0; i < net.points.size(); ++i) {
    const Vector &x = net.points[i], &y = net.points[(i + 1) % net.points.size()];
    RC_ASSERT(norm(normalized(x + y) - x).lower() <= net.radius);
    RC_ASSERT(norm(x - y).lower() > epsilon);
  }
}

// The claim net_size assumes a maximal set, so it would not miss one.
TEST(Nets, AreMostlyProvedMaximal) {
  Random random(8);
  int maximal = 0;
  for (int i = 0; i < 150; ++i) {
    const double epsilon = random.uniform(0.4, 1.2);
    maximal += separated_net(1 + i % 3, epsilon, random).radius <= epsilon ? 1 : 0;
  }
  EXPECT_GE(maximal, 120);
}

}  // namespace
}  // namespace lemmacheck
