#include "contracts.hpp"

// A NaN that turned into a number would let a broken claim through.

namespace lemmacheck {
namespace {

void expect_nan_iff(bool is_nan, std::initializer_list<Interval> results) {
  for (const Interval& result : results) RC_ASSERT(result.is_nan() == is_nan);
}

Interval or_nan(double value, bool is_nan) { return is_nan ? std::nan("") : value; }

RC_GTEST_PROP(Nan, IsTheResultJustIfItIsAnOperand, (bool first, bool second)) {
  const Interval x = or_nan(*gen::real(0.125, 0.875), first),
                 y = or_nan(*gen::one_of({-3.0, -0.1, 0.5, 2.0}), second);
  expect_nan_iff(first, {-x, abs(x), square(x), sqrt(x), exp(x), log(x), sin(x), cos(x), asin(x),
                         acos(x), floor(x), pow(x, -3), pow(x, 0), pow(x, 0.3), 0 * x, 0 / x});
  expect_nan_iff(first || second, {x + y, x - y, x * y, y * x, x / y, y / x, hull(x, y), min(x, y),
                                   max(x, y), pow(x, y)});
}

RC_GTEST_PROP(Nan, IsTheResultOutsideADomain, ()) {
  const Interval x = *gen::log_real(1e-3, 1e3), zero = 0;
  expect_nan_iff(true, {sqrt(-x), log(-x), log(zero), asin(1 + x), asin(-1 - x), pow(-x, 0.5),
                        pow(zero, -x), pow(zero, hull(-x, x))});
}

RC_GTEST_PROP(Nan, ComesOutOfAMatrixJustIfItWentIn, (bool first, bool second)) {
  const double off = *gen::one_of({0.0, 1.0, 0.1});
  const auto matrix = [&](bool has_nan) {
    return Matrix::from_entries(2, 2, [&](int i, int j) {
      return i + j == 0 ? or_nan(4, has_nan) : Interval(i == j ? 2 : off);
    });
  };
  const Matrix a = matrix(first), b = matrix(second);
  expect_nan_iff(first, {transpose(a)(0, 0), sum(a), frobenius_norm(a), spectrum(a).largest(),
                         spectrum(a).smallest(), top_eigenvector(a)[0], inverse(a)(0, 0),
                         square_root(a)(0, 0), norm(a), determinant(a)});
  expect_nan_iff(first || second,
                 {(a + b)(0, 0), (a * b)(0, 0), hadamard(a, b)(0, 0), (b(0, 0) * a)(0, 0)});
}

RC_GTEST_PROP(Nan, AnywhereOnADiagonalSpoilsEveryEigenvalue, ()) {
  const auto [d, i] = *gen::same_size(gen::integer_vector(-3, 3, {1, 4}), gen::index());
  Eigen::MatrixXd a = diagonal_matrix(d).midpoint();
  a(i, i) = std::nan("");
  const Spectrum lambda = spectrum(Matrix(a));
  for (int j = 0; j < d.size(); ++j) RC_ASSERT(lambda[j].is_nan());
}

}  // namespace
}  // namespace lemmacheck
