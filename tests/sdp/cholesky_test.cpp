#include "algorithms/sdp/proof/cholesky.hpp"

#include <boost/multiprecision/cpp_bin_float.hpp>
#include <cmath>
#include <limits>
#include <vector>

#include "sdp/support.hpp"

namespace lemmacheck::sdp {
namespace {

// Gaussian elimination on A − fI in 50 digits.
bool is_definite_above(const Eigen::MatrixXd& a, double floor) {
  const int n = static_cast<int>(a.rows());
  std::vector<boost::multiprecision::cpp_bin_float_50> b(a.data(), a.data() + a.size());
  for (int i = 0; i < n; ++i) b[i * n + i] -= floor;
  for (int k = 0; k < n; ++k) {
    if (b[k * n + k] <= 0) return false;
    for (int i = k + 1; i < n; ++i) {
      for (int j = k + 1; j < n; ++j) b[i * n + j] -= b[i * n + k] * b[k * n + j] / b[k * n + k];
    }
  }
  return true;
}

// The estimates creep up through the range where rounding decides whether a pivot is positive.
TEST(ProvedFloor, IsNeverAboveTheLeastEigenvalue) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    const int n = random.integer(2, 6);
    const double scale = std::pow(10.0, random.integer(-150, 150));
    const Eigen::MatrixXd a = scale * integer_gram(n, n - 1, random);
    const double step = a.trace() * 0x1p-57;
    std::optional<double> highest;
    for (int i = 0; const std::optional<double> floor = proved_floor(a, i * step); ++i) {
      highest = floor;
      ASSERT_LT(i, 1000) << "an estimate far too high was accepted";
      if (step == 0) break;
    }
    ASSERT_TRUE(highest);
    EXPECT_TRUE(is_definite_above(a, *highest));
  }
}

TEST(ProvedFloor, IsCloseToTheLeastEigenvalue) {
  Random random(2);
  for (const int n : {1, 7, 128, 129, 300}) {
    Eigen::MatrixXd a = integer_gram(n, n / 2, random);
    a.diagonal().array() -= 5;
    const double floor = proved_floor(a).value();
    EXPECT_LT(floor, -5);
    EXPECT_GT(floor, -5 - 1e-7);
    EXPECT_FALSE(proved_floor(a, -5 + 1e-6));
  }
}

TEST(ProvedFloor, AllowsForUnderflow) {
  EXPECT_LE(proved_floor(Eigen::MatrixXd::Zero(3, 3), 0).value(),
            -std::numeric_limits<double>::min());
}

TEST(ProvedFloor, RefusesEntriesThatAreNotFinite) {
  using Limits = std::numeric_limits<double>;
  for (const double bad : {Limits::quiet_NaN(), Limits::infinity()}) {
    for (const int column : {0, 2}) {
      Eigen::MatrixXd a = Eigen::MatrixXd::Identity(3, 3);
      a(2, column) = bad;
      EXPECT_FALSE(proved_floor(a, 0));
      EXPECT_FALSE(proved_floor(a));
    }
  }
}

TEST(Factorise, SolvesAcrossPanelsUnlessAbandoned) {
  Random random(3);
  const Eigen::MatrixXd a = integer_gram(260, 300, random);
  const Eigen::MatrixXd x = integer_matrix(260, 1, random);
  Eigen::MatrixXd factor = a;
  ASSERT_TRUE(factorise(factor, [] { return true; }));
  EXPECT_LT((solve_factorised(factor, multiply(a, x)) - x).norm(), 1e-9);
  factor = a;
  EXPECT_FALSE(factorise(factor, [] { return false; }));
}

}  // namespace
}  // namespace lemmacheck::sdp
