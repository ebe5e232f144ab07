#include "contracts.hpp"

namespace lemmacheck {
namespace {

Matrix all_ones(int rows, int columns) { return Matrix(Eigen::MatrixXd::Ones(rows, columns)); }

RC_GTEST_PROP(Refusals, OfShapesThatDoNotFit, ()) {
  const int m = *gen::integer(1, 3), n = *gen::integer(0, 3), p = *gen::integer(1, 3),
            q = *gen::integer(1, 3);
  const Matrix a = all_ones(m, n), b = all_ones(p, q);
  const bool differ = m != p || n != q;
  refused_iff(differ, "cannot add", [&] { return a + b; });
  refused_iff(differ, "cannot subtract", [&] { return a - b; });
  refused_iff(differ, "the entries of", [&] { hadamard(a, b); });
  refused_iff(differ, "radius", [&] { return Matrix(a.midpoint(), b.midpoint()); });
  refused_iff(n != p, "cannot multiply", [&] { return a * b; });
  refused_iff(n != 1, "one column", [&] { return Vector(a); });
  refused_iff(m != n, "no entry", [&] { trace(a); });
  refused_iff(m != n, "not square", [&] { determinant(a); });
  refused_iff(m != n, "not square", [&] { inverse(a); });
  refused_iff(m != n, "not square", [&] { pow(a, 1); });
  refused_iff(m != n, "not square", [&] { spectrum(a); });
  refused_iff(m != n, "not square", [&] { return Eigensystem(a); });
  refused_iff(m != n, "not square", [&] { square_root(a); });
}

// Entries count from 0, and eigenvalues from 1.
RC_GTEST_PROP(Refusals, OfIndicesOutOfRange, ()) {
  const int m = *gen::integer(1, 3), n = *gen::integer(1, 3), i = *gen::integer(-1, 4),
            j = *gen::integer(-1, 4);
  const Matrix a = all_ones(m, n);
  const Eigensystem system(all_ones(m, m));
  const bool no_row = is_outside(i, 0, m - 1), no_column = is_outside(j, 0, n - 1);
  const std::string advice = i < 1 ? "counted from 1" : "a least size";
  refused_iff(no_row || no_column, "no entry", [&] { a(i, j); });
  refused_iff(no_row || no_column, "submatrix", [&] { submatrix(a, {i}, {j}); });
  refused_iff(no_row, "no row", [&] { without_index(all_ones(m, m), i); });
  refused_iff(no_row, "no entry [", [&] { Vector::ones(m)[i]; });
  refused_iff(no_row, "no position", [&] { Vector::indicator(m, {i}); });
  refused_iff(is_outside(i, 1, m), advice, [&] { system.values().nth(i); });
  refused_iff(true, advice, [&] { spectrum(Matrix::zero(0)).nth(i); });
  refused_iff(is_outside(i, 1, j) || j > m, "no eigenvectors", [&] { system.projector(i, j); });
}

RC_GTEST_PROP(Refusals, OfAMatrixThatIsNotSymmetricOrNotSemidefinite, ()) {
  const auto drawn =
      *gen::same_size(gen::integer_symmetric(-1, 2, {1, 4}), gen::index(), gen::index());
  const Matrix a = std::get<0>(drawn);
  const int i = std::get<1>(drawn), j = std::get<2>(drawn);
  const double change = *gen::one_of({0.0, 0.5, 1.0, 0x1p53}),
               radius = *gen::one_of({0.0, 1.0, -0.5});
  Eigen::MatrixXd entries = a.midpoint();
  if (change > 0) entries(i, j) = change;
  const bool is_skew = std::abs(entries(i, j) - entries(j, i)) > 2 * radius;
  refused_iff(radius < 0 || is_skew, radius < 0 ? "non-negative" : "not symmetric", [&] {
    spectrum(Matrix(entries, Eigen::MatrixXd::Constant(a.size(), a.size(), radius)));
  });
  refused_iff(!is_exactly_semidefinite(a), "no square root", [&] { square_root(a); });
}

RC_GTEST_PROP(Refusals, OfProbabilitiesAndSizesThatMakeNoSense, ()) {
  const int quarters = *gen::integer(-1, 5), count = *gen::integer(-1, 7);
  const double p = quarters / 4.0;
  Random random(0);
  refused_iff(is_outside(quarters, 0, 4), "not a probability", [&] { binomial_tail(3, p, 1); });
  refused_iff(is_outside(quarters, 0, 4), "not a probability", [&] { sum_distribution({1}, {p}); });
  refused_iff(count < 1, "empty range", [&] { random.below(count); });
  refused_iff(is_outside(count, 0, 5), "subset", [&] { random.subset(5, count); });
  refused_iff(is_outside(count, 1, 6), "dimension", [&] { separated_net(count, 5, random); });
  refused_iff(quarters < 4, "at least 0.01", [&] { separated_net(1, p / 100, random); });
}

TEST(Refusals, OfStepsThatAreNotSmallWholeNumbers) {
  for (const double step : {0.0, 1.0, 1e5}) EXPECT_NO_THROW(sum_distribution({step}, {0.5}));
  for (const Interval& step : {Interval(1.5), Interval(-1), Interval(1e5 + 1), hull(1, 2)}) {
    EXPECT_THROW(sum_distribution(Vector::from_entries(1, [&](int) { return step; }), {0.5}),
                 std::invalid_argument);
  }
}

}  // namespace
}  // namespace lemmacheck
