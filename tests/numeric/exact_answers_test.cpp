#include "contracts.hpp"

namespace lemmacheck {
namespace {

// A matrix of determinant 1.
Matrix unit_triangular(const Matrix& above) {
  return Matrix::from_entries(above.size(), above.size(),
                              [&](int i, int j) { return i < j ? above(i, j) : Interval(i == j); });
}

// PᵀDP, entry by entry, which keeps integers exact up to 2⁵³.
Matrix congruent(const Vector& d, const Matrix& p) {
  return Matrix::from_entries(d.size(), d.size(), [&](int i, int j) {
    Interval entry;
    for (int l = 0; l < d.size(); ++l) entry += p(l, i) * d[l] * p(l, j);
    return entry;
  });
}

RC_GTEST_PROP(ExactAnswers, OfRankAndInertiaSurviveAnyOrderOfPivots, ()) {
  const auto [d, shear] =
      *gen::same_size(gen::integer_vector(-2, 2, {1, 6}), gen::integer_symmetric(-2, 2));
  const std::vector<int> order = Random(*gen::seed()).permutation(d.size()),
                         all = outside({}, d.size());
  const int size = *gen::one_of({1, 30, 1000});
  const Matrix a = congruent(d, submatrix(unit_triangular(size * shear), all, order));
  const auto positive = (d.midpoint().array() > 0).count(),
             negative = (d.midpoint().array() < 0).count();
  const Inertia signs = inertia(a);
  RC_ASSERT(signs.positive == positive && signs.negative == negative);
  RC_ASSERT(signs.zero == d.size() - positive - negative);
  RC_ASSERT(exact_rank(submatrix(a, order, all)) == positive + negative);
  RC_ASSERT(exact_rank(Matrix(std::ldexp(1, *gen::integer(0, 40)) * a.midpoint())) ==
            positive + negative);
}

RC_GTEST_PROP(ExactAnswers, OfSemidefinitenessSurviveBadScaling, ()) {
  const auto [d, shear, exponents] =
      *gen::same_size(gen::integer_vector(-1, 3, {1, 5}), gen::integer_symmetric(-2, 2),
                      gen::integer_vector(-60, 60));
  const std::vector<int> order = Random(*gen::seed()).permutation(d.size());
  Eigen::MatrixXd p = submatrix(unit_triangular(shear), outside({}, d.size()), order).midpoint();
  for (int j = 0; j < d.size(); ++j) p.col(j) *= std::exp2(exponents[j].lower());
  RC_ASSERT(is_exactly_semidefinite(congruent(d, Matrix(p))) == (d.midpoint().minCoeff() >= 0));
}

RC_GTEST_PROP(ExactAnswers, AreEnclosedByDeterminantsAndInverses, ()) {
  const auto [d, shear, i] = *gen::same_size(gen::integer_vector(-3, 3, {1, 4}),
                                             gen::integer_symmetric(-2, 2), gen::index());
  const double product = d.midpoint().prod();
  const Matrix a = congruent(d, unit_triangular(shear));
  std::vector<int> swapped = outside({}, d.size());
  std::swap(swapped[0], swapped[i]);
  const Interval value = determinant(submatrix(a, swapped, outside({}, d.size())));
  RC_ASSERT(value.contains(i == 0 ? product : -product));
  if (product == 0) return;
  RC_ASSERT(value.width() < 1e-6 && inverse(a).error_norm() < 1e-4);
  RC_ASSERT(intersect(inverse(a) * a, Matrix::identity(d.size())));
  RC_ASSERT(intersect(pow(a, -1) * pow(a, 3), pow(a, 2)));
}

RC_GTEST_PROP(ExactAnswers, OfADiagonalMatrixHaveAVectorJustForASimpleEigenvalue, ()) {
  const auto [d, i] = *gen::same_size(gen::integer_vector(-2, 2, {1, 5}), gen::index());
  const Spectrum lambda = spectrum(diagonal_matrix(d));
  RC_ASSERT(lambda.column().is_exact());
  const Interval entry = Eigensystem(diagonal_matrix(d)).nth_vector(i + 1)[0];
  if ((d.midpoint().array() == lambda[i].lower()).count() == 1) {
    RC_ASSERT(entry.width() < 0.5);
  } else {
    RC_ASSERT(entry.contains(0) && entry.magnitude() >= 1);
  }
}

}  // namespace
}  // namespace lemmacheck
