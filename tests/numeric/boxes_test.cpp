#include "contracts.hpp"

// What is computed from a box of matrices contains what is computed from each of its members.

namespace lemmacheck {
namespace {

// A box, and a member of it with entries at its ends or in its middle.
std::pair<Matrix, Matrix> box_and_member(int largest, int entry, int least_bits) {
  const auto [a, corner] = *gen::same_size(gen::integer_symmetric(-entry, entry, {1, largest}),
                                           gen::integer_symmetric(-1, 1));
  const double radius = std::ldexp(1, -*gen::integer(least_bits, 40));
  const Eigen::MatrixXd step = radius * corner.midpoint();
  const Eigen::MatrixXd full = Eigen::MatrixXd::Constant(a.size(), a.size(), radius);
  return {Matrix(a.midpoint(), any_bool() ? full : step.cwiseAbs()), Matrix(a.midpoint() + step)};
}

RC_GTEST_PROP(Boxes, ContainTheProductsOfAMember, ()) {
  const auto [box, member] = box_and_member(6, 4, 3);
  const Matrix a(box.midpoint());
  RC_ASSERT(intersect(box * box, member * member));
  RC_ASSERT(intersect(a * box, a * member) && intersect(box * a, member * a));
  RC_ASSERT(intersect(hadamard(box, box), hadamard(member, member)));
  RC_ASSERT(intersect(box - transpose(box), member - a));
  RC_ASSERT(intersect(frobenius_norm(box), frobenius_norm(member)));
}

RC_GTEST_PROP(Boxes, ContainTheEigensystemOfAMember, ()) {
  const auto [box, member] = box_and_member(6, 4, 3);
  const int half = (box.size() + 1) / 2;
  for (const Rung rung : {Rung::kRoutine, Rung::kProved}) {
    const RungScope scope(rung);
    RC_ASSERT(intersect(spectrum(box), spectrum(member)));
    RC_ASSERT(intersect(norm(box), norm(member)));
    RC_ASSERT(intersect(top_eigenvector(box), top_eigenvector(member)));
    RC_ASSERT(
        intersect(Eigensystem(box).projector(1, half), Eigensystem(member).projector(1, half)));
  }
}

// Small entries make many nearly singular. There the inverse's bound is attained, and a pivot is
// mostly error.
RC_GTEST_PROP(Boxes, ContainTheDeterminantAndTheInverseOfAMember, ()) {
  const auto [box, member] = box_and_member(any_bool() ? 6 : 3, 2, 1);
  RC_ASSERT(intersect(determinant(box), determinant(member)));
  RC_ASSERT(intersect(inverse(box), inverse(member)));
}

RC_GTEST_PROP(Boxes, OfAnyShapeContainTheNormOfAMember, ()) {
  const auto [a, rows, columns] =
      *gen::moderate(gen::same_size(gen::square_matrix({1, 5}), gen::subset(), gen::subset()));
  const Matrix b(submatrix(a, rows, columns).midpoint());
  // Its members include 0 and 2B.
  const Matrix box(b.midpoint(), b.midpoint().cwiseAbs());
  RC_ASSERT(norm(box).lower() == 0);
  RC_ASSERT(2 * norm(b).lower() <= norm(box).upper());
  RC_ASSERT(norm(Matrix(box.radius())).lower() <= box.error_norm());
  RC_ASSERT(singular_values(b).size() == std::min(b.rows(), b.columns()));
  RC_ASSERT(singular_values(b).smallest().lower() >= 0);
  RC_ASSERT(norm(submatrix(a, {}, columns)).magnitude() == 0);
}

RC_GTEST_PROP(Boxes, LoseNoRadiusToUnderflowAndNoNormToOverflow, ()) {
  const auto power = [](int exponent) -> Eigen::MatrixXd {
    return Eigen::MatrixXd::Constant(1, 1, std::ldexp(1, exponent));
  };
  const int of_a = *gen::integer(-1074, 500), of_b = *gen::integer(-500, 500);
  const Matrix a(power(of_a)), box(power(of_b), power(*gen::integer(-1000, 1000)));
  RC_ASSERT_FALSE(hadamard(a, box).is_exact() || hadamard(box, a).is_exact());
  RC_ASSERT(std::isfinite(frobenius_norm(box).width()));
  RC_ASSERT(std::isfinite(frobenius_norm(Matrix(box.radius(), box.radius())).width()));
  RC_ASSERT(pow(a, 1).is_exact());
  const Interval reciprocal = inverse(a)(0, 0);
  const long double exact = std::ldexp(1.0L, -of_a);
  RC_ASSERT(reciprocal.lower() <= exact && exact <= reciprocal.upper());
}

RC_GTEST_PROP(Boxes, OfProbabilitiesContainTheTailsOfAMember, ()) {
  const int n = *gen::integer(1, 9);
  const double p = *gen::real(0.1, 0.9);
  RC_ASSERT(intersect(binomial_tail(n, hull(0, p), n), pow(Interval(p), n)));
  RC_ASSERT(to_string(binomial_tail(n, hull(-p, 1 + p), 0)) == "1");
}

}  // namespace
}  // namespace lemmacheck
