#include <lemmacheck.hpp>

#include "boxes.hpp"

using namespace lemmacheck;

namespace {

// A matrix of determinant 1: ones on the diagonal, and the given entries above it.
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

Interval count_with_sign(const Vector& d, int sign) {
  return count_indices(d.size(), [&](int i) { return sign * d[i] > 0; });
}

}  // namespace

// Large shears leave eigenvalues far below the rounding error.
CLAIM(
    sylvester_inertia,
    "Congruence by an invertible matrix keeps the rank, and the number of eigenvalues of each sign")
    .source("Sylvester's law of inertia")
    .cases(2500)
    .must_reach("singular")
    .must_reach("signs beyond rounding")
    .named({"d", "shear", "size_of_shear", "seed"})
    .for_all(gen::same_size(gen::integer_vector(-2, 2, {1, 6}), gen::integer_symmetric(-2, 2)),
             gen::one_of({1, 30, 1000}), gen::seed(),
             [](const Vector& d, const Matrix& shear, int size, std::uint64_t seed) -> Truth {
               const int n = d.size();
               const std::vector<int> order = Random(seed).permutation(n), all = outside({}, n);
               const Matrix a = congruent(d, submatrix(unit_triangular(size * shear), all, order));
               const Interval positive = count_with_sign(d, 1), negative = count_with_sign(d, -1);
               const Truth has_rank = exact_rank(a) == positive + negative &&
                                      exact_rank(submatrix(a, order, all)) == positive + negative;
               const Inertia signs = inertia(a);
               classify("singular", signs.zero > 0);
               classify("signs beyond rounding",
                        signs.zero == 0 && spectrum(a * a).smallest().contains(0));
               return has_rank && signs.positive == positive && signs.negative == negative &&
                      signs.zero == n - positive - negative;
             });

CLAIM(exact_semidefiniteness, "PᵀDP ⪰ 0 just if D ⪰ 0, however badly the columns of P are scaled")
    .source("Sylvester's law of inertia")
    .cases(2500)
    .must_reach("semidefinite")
    .named({"d", "shear", "exponents", "seed"})
    .for_all(gen::same_size(gen::integer_vector(-1, 3, {1, 5}), gen::integer_symmetric(-2, 2),
                            gen::integer_vector(-60, 60)),
             gen::seed(),
             [](const Vector& d, const Matrix& shear, const Vector& exponents, std::uint64_t seed) {
               const int n = d.size();
               const std::vector<int> order = Random(seed).permutation(n);
               const Matrix p = unit_triangular(shear);
               const Matrix a = congruent(
                   d, Matrix::from_entries(n, n, [&](int i, int j) {
                     return p(i, order[j]) * Interval::exactly(std::exp2(exponents[j].lower()));
                   }));
               classify("semidefinite", count_with_sign(d, -1) == 0);
               return is_exactly_semidefinite(a) == certainly(count_with_sign(d, -1) == 0);
             });

CLAIM(determinants_of_integers,
      "det(PᵀDP) = det D, a swap of rows negates it, and A⁻¹A = I unless it is 0")
    .source("The contract of determinant and inverse")
    .cases(1500)
    .must_reach("singular")
    .named({"d", "shear", "i_from_0"})
    .for_all(gen::same_size(gen::integer_vector(-3, 3, {1, 4}), gen::integer_symmetric(-2, 2),
                            gen::index()),
             [](const Vector& d, const Matrix& shear, int i) {
               const int n = d.size();
               Interval product = 1;
               for (int j = 0; j < n; ++j) product *= d[j];
               classify("singular", product == 0);
               std::vector<int> swapped = outside({}, n);
               std::swap(swapped[0], swapped[i]);
               const Matrix a = congruent(d, unit_triangular(shear)), reciprocal = inverse(a);
               const Interval value = determinant(submatrix(a, swapped, outside({}, n)));
               return value == (i == 0 ? product : -product) &&
                      implies(product != 0, reciprocal * a == Matrix::identity(n));
             });

// Such a box is where the inverse's bound is attained, and where a pivot is mostly error.
CLAIM(nearly_singular_boxes,
      "The determinant and the inverse of a box contain those of its corners, however near to "
      "singular")
    .source("The contract of determinant and inverse")
    .cases(1500)
    .named({"A", "corner", "bits"})
    .for_all(gen::same_size(gen::integer_symmetric(-2, 2, {1, 3}), gen::integer_symmetric(-1, 1)),
             gen::integer(1, 30), [](const Matrix& a, const Matrix& corner, int bits) {
               const Matrix step = std::ldexp(1, -bits) * corner, member = a + step;
               const Matrix box(a.midpoint(), step.midpoint().cwiseAbs());
               const Matrix outer_inverse = inverse(box), inner_inverse = inverse(member);
               return meet(determinant(box), determinant(member)) &&
                      meet(outer_inverse, inner_inverse);
             });

CLAIM(rank_of_large_multiples,
      "Multiplying by a power of two keeps the rank, zero entries included")
    .source("The contract of exact_rank")
    .cases(500)
    .named({"A", "exponent"})
    .for_all(gen::integer_symmetric(-1, 1, {1, 4}), gen::integer(0, 40),
             [](const Matrix& a, int exponent) {
               return exact_rank(Matrix(std::ldexp(1, exponent) * a.midpoint())) == exact_rank(a);
             });
