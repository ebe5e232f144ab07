#include "algorithms/numeric/elimination.hpp"
#include "algorithms/numeric/random.hpp"
#include "algorithms/numeric/vector.hpp"
#include "numeric/high_precision.hpp"

namespace lemmacheck {
namespace {

// A matrix with error bounds, and a corner of its box.
std::pair<Matrix, PreciseRows> any_matrix(int n, Random& random) {
  const double scale = random.pick(std::array{1.0, 1.0, 0x1p-530, 0x1p200});
  const double radius = random.coin() ? 0 : scale / 64;
  const bool integers = random.coin(0.3);
  Eigen::MatrixXd middle(n, n);
  for (double& entry : middle.reshaped())
    entry = scale * (integers ? random.integer(-9, 9) : random.normal());
  PreciseRows corner = precise(middle);
  for (auto& row : corner) {
    for (Precise& entry : row) entry += random.sign() * radius;
  }
  return {Matrix(middle, Eigen::MatrixXd::Constant(n, n, radius)), corner};
}

TEST(Matrix, ArithmeticEnclosesEveryMatrixOfTheOperands) {
  Random random(3);
  for (int round = 0; round < 150; ++round) {
    const int n = round % 30 == 0 ? 9 : random.integer(1, 3);
    const auto [x, a] = any_matrix(n, random);
    const auto [y, b] = any_matrix(n, random);
    const Matrix product = x * y;
    Precise inner_product = 0;
    Precise squares = 0;
    for (int i = 0; i < n; ++i) {
      for (int j = 0; j < n; ++j) {
        Precise entry = 0;
        for (int l = 0; l < n; ++l) entry += a[i][l] * b[l][j];
        ASSERT_TRUE(encloses(product(i, j), entry));
        ASSERT_TRUE(encloses((x - y)(i, j), a[i][j] - b[i][j]));
        ASSERT_TRUE(encloses((x / 3)(i, j), a[i][j] / 3));
        ASSERT_TRUE(encloses(transpose(x)(j, i), a[i][j]));
        inner_product += a[i][j] * b[i][j];
        squares += a[i][j] * a[i][j];
      }
    }
    ASSERT_TRUE(encloses(inner(x, y), inner_product));
    ASSERT_TRUE(encloses(frobenius_norm(x), sqrt(squares)));
  }
}

TEST(Matrix, CancellationKeepsTheErrorOfWhatCancelled) {
  const Vector y = {1e8 + 1.0 / 3};
  const Matrix rounded(outer(y).midpoint());
  const Precise entry = y.midpoint()[0];
  EXPECT_TRUE(encloses((rounded - outer(y))(0, 0), rounded.midpoint()(0, 0) - entry * entry));
}

TEST(Matrix, ADecimalInALiteralMeansItself) {
  EXPECT_TRUE(determinant(Matrix{{0.01, 0.1}, {0.1, 1}}).contains(0));
  EXPECT_TRUE(sum(Vector{0.1, 0.2, -0.3}).contains(0));
  EXPECT_FALSE(Vector{0.1}[0].is_exact());
  EXPECT_TRUE((Matrix{{0.5, 3}}.is_exact()));
}

TEST(Matrix, SmallIntegersStayExact) {
  const Matrix a = {{1, 2}, {3, 4}};
  const Matrix result = a * a * 2 - hadamard(a, a) + Matrix::identity(2) / 2;
  EXPECT_TRUE(result.is_exact());
  EXPECT_EQ(result.midpoint(), Matrix({{13.5, 16}, {21, 28.5}}).midpoint());
  EXPECT_EQ(to_string(trace(a)), "5");
  EXPECT_EQ(to_string(quadratic_form(a, {1, -2})), "7");
  EXPECT_EQ(without_index(a, 0).midpoint(), Matrix({{4}}).midpoint());
  EXPECT_EQ((column(a, 1) - 1).midpoint(), Vector({1, 3}).midpoint());
  EXPECT_EQ(diagonal_matrix(diagonal(a) * 2).midpoint(), Matrix({{2, 0}, {0, 8}}).midpoint());
}

TEST(Matrix, OverflowIsUnknownButANanStaysOne) {
  const Matrix huge = {{1e200}};
  EXPECT_TRUE(encloses((huge * huge)(0, 0), Precise(1e200) * 1e200));
  EXPECT_FALSE((huge * huge - huge * huge)(0, 0).is_nan());
  EXPECT_FALSE(pow(Matrix{{3e63}}, 5)(0, 0).is_nan());
  EXPECT_FALSE(sum(Matrix{{1e308, 1e308}}).is_nan());
  EXPECT_TRUE(encloses(frobenius_norm(huge), 1e200) && frobenius_norm(huge).upper() < 2e200);
  EXPECT_TRUE(sum(Matrix{{std::nan("")}} * Matrix::zero(1)).is_nan());
}

TEST(Matrix, MisuseThrowsTheStandardExceptions) {
  const Matrix a = Matrix::ones(2);
  EXPECT_THROW(a + Matrix::ones(3), std::invalid_argument);
  EXPECT_THROW(a * Matrix::ones(3), std::invalid_argument);
  EXPECT_THROW(Matrix(a.midpoint(), -a.midpoint()), std::invalid_argument);
  EXPECT_THROW(Vector{a}, std::invalid_argument);
  for (const auto& [row, column] : {std::pair(-1, 0), {2, 0}, {0, -1}, {0, 2}}) {
    EXPECT_THROW(a(row, column), std::out_of_range);
    EXPECT_THROW(submatrix(a, {row}, {column}), std::out_of_range);
  }
  EXPECT_THROW(without_index(a, 2), std::out_of_range);
  EXPECT_THROW(Vector::indicator(2, {2}), std::out_of_range);
}

TEST(Matrix, DeterminantsAndInverses) {
  const Matrix a = {{0, 2, 1}, {3, 1, 0}, {1, 1, 1}};
  EXPECT_TRUE(encloses(determinant(a), -4) && determinant(a).width() < 1e-14);
  EXPECT_TRUE(encloses(pow(a, -1)(2, 2), 1.5));
  const Matrix singular = Matrix{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}} / 7;
  EXPECT_TRUE(encloses(determinant(singular), 0));
  for (const Matrix& hopeless : {singular, Matrix::zero(2), Matrix{{1, 1}, {1, 1 + 1e-12}}}) {
    EXPECT_TRUE(!inverse(hopeless)(0, 0).is_nan());
  }
  const Matrix ball(Matrix::identity(2).midpoint(), Eigen::MatrixXd::Constant(2, 2, 0.125));
  EXPECT_TRUE(encloses(inverse(ball)(0, 0), Precise(7) / 6));
  EXPECT_THROW(determinant({{1, 2}}), std::invalid_argument);
}

// Each of these would otherwise compile, and do nothing or something else.
static_assert(!std::is_assignable_v<decltype(Matrix()(0, 0)), int>);
static_assert(!std::is_assignable_v<decltype(Vector()[0]), Interval>);
static_assert(!std::is_assignable_v<decltype(transpose(Matrix())), Matrix>);
static_assert(!std::is_assignable_v<decltype(diagonal(Matrix())), Vector>);
static_assert(!std::is_assignable_v<decltype(Vector().midpoint()[0]), double>);

TEST(Matrix, ARealExponentIsNotCutToAnInteger) {
  EXPECT_TRUE(encloses(pow(Matrix{{5, 4}, {4, 5}}, 0.5)(0, 1), 1));
  EXPECT_TRUE(encloses(pow(Matrix{{5, 4}, {4, 5}}, 1.5)(0, 1), 13));
  EXPECT_TRUE(encloses(pow(Matrix{{5, 4}, {4, 5}}, -0.5)(0, 1), Precise(-1) / 3));
  EXPECT_THROW(pow(Matrix{{4, 5}, {5, 4}}, 0.5), std::invalid_argument);
}

TEST(Vector, ATinyAngleKeepsItsDigits) {
  const Interval sine = sin_angle({1, 0}, {-1e100, 1e88});
  EXPECT_TRUE(encloses(sine, Precise(1e88) / 1e100, 1e-30));
  EXPECT_LT(sine.width(), 1e-14);
}

TEST(Matrix, ALiteralIsReadRowByRow) {
  const Matrix a = {{1, 2, 3}, {4, 5, 6}};
  EXPECT_EQ(a.midpoint(), Eigen::MatrixXd({{1, 2, 3}, {4, 5, 6}}));
  EXPECT_EQ((-column(a, 2)).midpoint(), Eigen::Vector2d(-3, -6));
  EXPECT_EQ(Matrix(std::initializer_list<std::initializer_list<double>>{}).columns(), 0);
  EXPECT_THROW(Matrix({{1, 2}, {3}}), std::invalid_argument);
}

}  // namespace
}  // namespace lemmacheck
