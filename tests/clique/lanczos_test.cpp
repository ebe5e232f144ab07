#include "algorithms/numeric/lanczos.hpp"

#include <gtest/gtest.h>

#include <numbers>

#include "algorithms/numeric/blas.hpp"
#include "clique/support.hpp"
#include "contracts.hpp"

namespace lemmacheck {
namespace {

SymmetricOperator as_operator(const Eigen::MatrixXd& matrix) {
  return {.size = static_cast<int>(matrix.rows()),
          .norm_bound = matrix.cwiseAbs().colwise().sum().maxCoeff(),
          .product = [matrix](const Eigen::VectorXd& x) { return multiply(matrix, x); },
          .rough_product = nullptr,
          .dense = [matrix] { return matrix; }};
}

// Too large for any help from dense methods.
constexpr int kLargeSize = 5000;

SymmetricOperator diagonal_operator(const Eigen::VectorXd& diagonal) {
  return {
      .size = static_cast<int>(diagonal.size()),
      .norm_bound = diagonal.cwiseAbs().maxCoeff(),
      .product = [diagonal](const Eigen::VectorXd& x) { return x.cwiseProduct(diagonal).eval(); },
      .rough_product = nullptr,
      .dense = nullptr};
}

// Evenly spaced in [−1, 1], but for 2 and −3.
Eigen::VectorXd spiked_diagonal(int size) {
  Eigen::VectorXd diagonal = Eigen::VectorXd::LinSpaced(size, -1, 1);
  diagonal[7] = 2;
  diagonal[8] = -3;
  return diagonal;
}

// The sizes reach the dense solver, confirmed Lanczos, and Lanczos alone.
class HardMatrix : public testing::TestWithParam<int> {
 protected:
  void expect_ends(const std::function<double(int, int)>& entry, double largest, double smallest,
                   double scale = 1) const {
    const Eigen::MatrixXd matrix = matrix_where(n, entry);
    SymmetricOperator scaled = as_operator(scale * matrix);
    if (n > kMaxConfirmedSize) scaled.dense = nullptr;
    const auto expect_pair = [&](const Eigenpair& pair, double value) {
      EXPECT_NEAR(pair.value / scale, value, 1e-6);
      EXPECT_NEAR(pair.vector.norm(), 1, 1e-14);
      EXPECT_LE(pair.residual / scale, 1e-6);
      EXPECT_NEAR((multiply(matrix, pair.vector) - pair.value / scale * pair.vector).norm(),
                  pair.residual / scale, 1e-11);
    };
    expect_pair(largest_eigenpair(scaled, {.tolerance = 1e-6 * scale}), largest);
    const ExtremeEigenpairs ends = extreme_eigenpairs(scaled, {.tolerance = 1e-6 * scale});
    expect_pair(ends.largest, largest);
    expect_pair(ends.smallest, smallest);
  }

  const int n = GetParam();
};

INSTANTIATE_TEST_SUITE_P(, HardMatrix, testing::Values(5, 33, 50, 257, 258, 263));

TEST_P(HardMatrix, HasFewDistinctEigenvalues) {
  expect_ends([](int, int) { return 0; }, 0, 0);
  expect_ends([](int, int) { return 1; }, n, 0);
  expect_ends([](int, int) { return -1; }, 0, -n);
  expect_ends([](int i, int j) { return i == j ? 100 : 0; }, 100, 100);
  expect_ends([&](int i, int j) { return i == j ? n - 1 : -1; }, n, 0);
  expect_ends([&](int i, int j) { return 6.0 * i * j / (n * (n - 1) * (2 * n - 1)); }, 1, 0);
}

TEST_P(HardMatrix, HasZeroOnTop) {
  expect_ends([](int i, int j) { return i == j ? -i : 0; }, 0, 1 - n);
}

TEST_P(HardMatrix, IsTinyOrHuge) {
  for (const double scale : {1e-200, 1e-17, 1e160}) {
    expect_ends([](int i, int j) { return i == j ? 3 - i % 9 / 2 : 0; }, 3, n > 8 ? -1 : 1, scale);
  }
}

TEST_P(HardMatrix, IsBipartiteOrDisconnected) {
  const double top = 2 * std::cos(std::numbers::pi / (n + 1));
  expect_ends([](int i, int j) { return std::abs(i - j) == 1; }, top, -top);
  // K₄ beside a path.
  const auto entry = [](int i, int j) {
    return std::max(i, j) < 4 ? i != j : std::min(i, j) >= 4 && std::abs(i - j) == 1;
  };
  expect_ends(entry, 3, std::min(-1.0, -2 * std::cos(std::numbers::pi / (n - 3))));
}

TEST(Lanczos, IsNoSlowerForAZeroOnTop) {
  const SymmetricOperator matrix = diagonal_operator(spiked_diagonal(kLargeSize).array() - 2);
  EXPECT_NEAR(largest_eigenpair(matrix, {.tolerance = 1e-4, .max_restarts = 3}).value, 0, 1e-7);
}

TEST(Lanczos, SteersByTheRoughProductAndMeasuresByTheExactOne) {
  SymmetricOperator matrix = diagonal_operator(spiked_diagonal(kLargeSize));
  int exact_products = 0;
  matrix.rough_product = diagonal_operator(1.01 * spiked_diagonal(kLargeSize)).product;
  matrix.product = [&, exact = matrix.product](const Eigen::VectorXd& x) {
    ++exact_products;
    return exact(x);
  };
  EXPECT_NEAR(largest_eigenpair(matrix).value, 2, 1e-12);
  EXPECT_EQ(exact_products, 1);
}

TEST(Lanczos, StartsAgainIfTheRoughProductMisleads) {
  SymmetricOperator matrix = diagonal_operator(spiked_diagonal(kLargeSize));
  matrix.rough_product = [exact = matrix.product](const Eigen::VectorXd& x) -> Eigen::VectorXd {
    return exact(x).array() + 1e-3 * x.mean();
  };
  EXPECT_LE(largest_eigenpair(matrix).residual, 1e-8);
  matrix.rough_product = [](const Eigen::VectorXd& x) { return (x * std::nan("")).eval(); };
  EXPECT_NEAR(largest_eigenpair(matrix).value, 2, 1e-12);
}

TEST(Lanczos, RejectsAPerfectEigenpairThatIsNotOutermost) {
  for (const int hidden : {7, 8}) {
    Eigen::VectorXd diagonal = spiked_diagonal(kMaxConfirmedSize);
    SymmetricOperator matrix = as_operator(diagonal.asDiagonal());
    diagonal[hidden] = 0;
    matrix.rough_product = diagonal_operator(diagonal).product;
    const ExtremeEigenpairs ends = extreme_eigenpairs(matrix);
    EXPECT_NEAR(ends.largest.value, 2, 1e-12);
    EXPECT_NEAR(ends.smallest.value, -3, 1e-12);
  }
}

TEST(Lanczos, FallsBackOnADenseSolverOrThrows) {
  const LanczosOptions hasty{.basis_size = 3, .max_restarts = 1};
  EXPECT_NEAR(largest_eigenpair(as_operator(spiked_diagonal(300).asDiagonal()), hasty).value, 2,
              1e-12);
  EXPECT_THROW(largest_eigenpair(diagonal_operator(spiked_diagonal(kLargeSize)), hasty),
               std::runtime_error);
  for (const int n : {1, 40}) {
    EXPECT_THROW(largest_eigenpair(as_operator(Eigen::MatrixXd::Constant(n, n, std::nan("")))),
                 std::runtime_error);
  }
}

TEST(Lanczos, TakesAnySizeAndRefusesBadOptions) {
  const SymmetricOperator single = as_operator(Eigen::MatrixXd::Constant(1, 1, -4));
  EXPECT_EQ(extreme_eigenpairs(single).smallest.value, -4);
  EXPECT_NEAR(
      largest_eigenpair(as_operator(spiked_diagonal(40).asDiagonal()), {.basis_size = 99}).value, 2,
      1e-12);
  EXPECT_THROW(largest_eigenpair(SymmetricOperator()), std::invalid_argument);
  EXPECT_THROW(largest_eigenpair(single, {.tolerance = 0}), std::invalid_argument);
  EXPECT_THROW(largest_eigenpair(single, {.basis_size = 2}), std::invalid_argument);
}

RC_GTEST_PROP(Lanczos, FindsBothEndsAtAnyScaleAndRankEvenIfMisled, (bool is_misled)) {
  const Matrix a((*gen::symmetric({1, 44}).mixed_with(0.5, gen::symmetric({33, 44}))).midpoint());
  const double tolerance =
      *gen::log_real(1e-9, 1e-4) * std::max(frobenius_norm(a).midpoint(), 1e-100);
  SymmetricOperator matrix = as_operator(a.midpoint());
  if (is_misled)
    matrix.rough_product = as_operator((a - diagonal_matrix(diagonal(a))).midpoint()).product;
  const ExtremeEigenpairs ends = extreme_eigenpairs(matrix, {.tolerance = tolerance});
  const Spectrum lambda = spectrum(a);
  for (const auto& [pair, value] :
       {std::pair(ends.largest, lambda.largest()), {ends.smallest, lambda.smallest()}}) {
    const Vector x(pair.vector);
    RC_ASSERT((norm(x) - 1).magnitude() <= 1e-12);
    RC_ASSERT((norm(a * x - pair.value * x) - pair.residual).magnitude() <= tolerance / 100);
    RC_ASSERT(pair.residual <= tolerance);
    RC_ASSERT((value - pair.value).magnitude() <= 1.01 * tolerance);
  }
}

}  // namespace
}  // namespace lemmacheck
