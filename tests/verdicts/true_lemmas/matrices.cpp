#include <lemmacheck.hpp>

using namespace lemmacheck;

// True statements whose sides cancel, or are equal.

CLAIM(cayley_hamilton, "A 2×2 matrix has A² − (tr A)A + (det A)I = 0")
    .cases(2000)
    .for_all(gen::square_matrix({2, 2}), [](const Matrix& a) {
      return a * a - trace(a) * a + determinant(a) * Matrix::identity(2) == Matrix::zero(2);
    });

CLAIM(hadamard_inequality, "For A ⪰ 0, 0 ≤ det A ≤ Π Aᵢᵢ")
    .cases(1000)
    .for_all(gen::positive_semidefinite(), [](const Matrix& a) {
      Interval product = 1;
      for (int i = 0; i < a.size(); ++i) product *= a(i, i);
      return 0 <= determinant(a) && determinant(a) <= product;
    });

CLAIM(definite_iff_regular, "A ⪰ 0 has λₙ > 0 just if det A > 0")
    .cases(300)
    .for_all(gen::positive_semidefinite({1, 6}), [](const Matrix& a) {
      return certainly(spectrum(a).smallest() > 0) == certainly(determinant(a) > 0);
    });

CLAIM(definite_determinant, "A ≻ 0 has det A > 0, however small it is")
    .cases(1000)
    .for_all(gen::positive_definite(), [](const Matrix& a) { return determinant(a) > 0; });

CLAIM(loewner_heinz, "0 ⪯ A ⪯ B and 0 < r ≤ 1 give Aʳ ⪯ Bʳ")
    .cases(500)
    .for_all(gen::same_size(gen::positive_semidefinite({1, 6}), gen::positive_semidefinite()),
             gen::real(0.1, 1), [](const Matrix& a, const Matrix& c, double r) {
               return semidefinite_at_most(pow(a, r), pow(a + c, r));
             });

CLAIM(powers_add, "For A ≻ 0, A^(1/3)·A^(2/3) = A and A^(−1/2)·A·A^(−1/2) = I")
    .cases(500)
    .for_all(gen::positive_definite({1, 6}), [](const Matrix& a) {
      return pow(a, 1.0 / 3) * pow(a, 2.0 / 3) == a &&
             pow(a, -0.5) * a * pow(a, -0.5) == Matrix::identity(a.size());
    });

CLAIM(absolute_values, "‖|A| − |B|‖_F ≤ 2‖A − B‖_F")
    .cases(500)
    .for_all(gen::same_size(gen::square_matrix({1, 5}), gen::square_matrix()),
             [](const Matrix& a, const Matrix& b) {
               return frobenius_norm(square_root(gram(a)) - square_root(gram(b))) <=
                      2 * frobenius_norm(a - b);
             });

CLAIM(built_gram_matrices, "A Gram matrix has no negative eigenvalue")
    .cases(1000)
    .for_all(gen::build(gram, gen::square_matrix()),
             [](const Matrix& a) { return spectrum(a).smallest() >= 0; });

CLAIM(unit_vectors, "If ‖x‖ = 1 then xᵀAx ≤ λ₁")
    .cases(500)
    .for_all(gen::same_size(gen::symmetric(), gen::nonzero_vector()),
             [](const Matrix& a, const Vector& y) {
               const Vector x = normalized(y);
               assume(norm(x) == 1);
               return quadratic_form(a, x) <= spectrum(a).largest();
             });

CLAIM(simple_eigenvectors, "If λ₁ > λ₂ then Ax = λ₁x for the top eigenvector x")
    .cases(1000)
    .for_all(gen::symmetric({2}), [](const Matrix& a) {
      const Spectrum lambda = spectrum(a);
      assume(lambda.nth(1) > lambda.nth(2));
      const Vector x = top_eigenvector(a);
      return a * x == lambda.largest() * x;
    });

CLAIM(reflections_keep_length, "300 steps of a rotation keep the length of a vector")
    .cases(200)
    .for_all(gen::vector({2, 2}), gen::real(0, 3), [](const Vector& x, const Interval& angle) {
      const Matrix q = cos(angle) * Matrix::identity(2) + sin(angle) * Matrix{{0, -1}, {1, 0}};
      Vector y = x;
      for (int step = 0; step < 300; ++step) y = q * y;
      return norm(y) == norm(x);
    });

CLAIM(tiny_program, "The least ⟨C, X⟩ over X ⪰ 0 with tr X = 1 is λₙ(C), at any scale")
    .cases(200)
    .for_all(gen::integer_symmetric(-3, 3, {1, 4}), gen::integer(-60, 60),
             [](const Matrix& a, int exponent) {
               const Matrix c = std::ldexp(1, exponent) * a;
               SemidefiniteProgram program(c);
               program.add_constraint(Matrix::identity(c.size()), 1);
               return solve(program).value == spectrum(c).smallest();
             });

CLAIM(singular_values_give_the_determinant, "σ₁ ⋯ σₙ = |det A|")
    .for_all(gen::square_matrix(), [](const Matrix& a) {
      const Spectrum sigma = singular_values(a);
      Interval product = 1;
      for (int i = 0; i < sigma.size(); ++i) product *= sigma[i];
      return product == abs(determinant(a));
    });

CLAIM(any_eigenvector_is_within_a_right_angle, "Even for a repeated eigenvalue, sin∠(v, y) ≤ 1")
    .cases(20)
    .for_all(gen::integer(2, 5), [](int n) {
      const Interval one = Interval(1) / 3 * 3;
      return sin_angle(top_eigenvector(Matrix::identity(n)), Vector::ones(n)) <= one;
    });

CLAIM(a_tiny_shift_moves_the_norm, "‖yyᵀ + D‖ > ‖y‖² for D ≻ 0, though y is 10⁶⁸ times as large")
    .cases(10)
    .for_all(gen::integer(6, 8), gen::real(1, 2), [](int n, double t) {
      const Vector d =
          Vector::from_entries(n, [&](int i) { return Interval::exactly(t / (i + 3)); });
      const Vector y = 0x1p226 * d;
      return norm(outer(y) + diagonal_matrix(d)) > squared_norm(y);
    });
