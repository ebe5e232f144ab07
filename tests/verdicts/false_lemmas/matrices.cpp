#include <lemmacheck.hpp>

using namespace lemmacheck;

// False where doubles give only wide bounds, or a tie.

CLAIM(rotations_shrink, "500 steps of a rotation shorten a vector by a thousandth")
    .expect(Verdict::kRefuted)
    .for_all(gen::nonzero_vector({2, 2}), gen::real(0.5, 1),
             [](const Vector& x, const Interval& t) {
               const Matrix q = cos(t) * Matrix::identity(2) + sin(t) * Matrix{{0, -1}, {1, 0}};
               Vector y = x;
               for (int step = 0; step < 500; ++step) y = q * y;
               return norm(y) <= 0.999 * norm(x);
             });

CLAIM(hilbert_inverse, "The inverse of the n×n Hilbert matrix has entries that sum to n² + 1")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(14, 20), [](int n) {
      const auto entry = [](int i, int j) { return 1 / Interval(i + j + 1); };
      return sum(inverse(Matrix::from_entries(n, n, entry))) == n * n + 1;
    });

CLAIM(semidefinite_is_definite, "A ⪰ 0 with a positive diagonal has λₙ > 0")
    .expect(Verdict::kRefuted)
    .for_all(gen::positive_semidefinite({4}), [](const Matrix& a) {
      assume(for_each_index(a.size(), [&](int i) { return a(i, i) > 0; }));
      return spectrum(a).smallest() > 0;
    });

CLAIM(rank_one_is_regular, "xxᵀ has a positive determinant")
    .expect(Verdict::kRefuted)
    .for_all(gen::build([](const Vector& x) { return outer(x / 3); }, gen::nonzero_vector({3})),
             [](const Matrix& a) {
               assume(for_each_index(a.size(), [&](int i) { return a(i, i) > 0; }));
               return determinant(a) > 0;
             });

CLAIM(cauchy_schwarz_strict, "|x·(x/3)| < ‖x‖‖x/3‖")
    .expect(Verdict::kRefuted)
    .for_all(gen::nonzero_vector({4}),
             [](const Vector& x) { return abs(dot(x, x / 3)) < norm(x) * norm(x / 3); });

CLAIM(powers_are_monotone, "0 ⪯ A ⪯ B gives A^1.1 ⪯ B^1.1")
    .expect(Verdict::kRefuted)
    .for_all(gen::same_size(gen::positive_semidefinite(), gen::positive_semidefinite()),
             [](const Matrix& a, const Matrix& c) {
               return semidefinite_at_most(pow(a, 1.1), pow(a + c, 1.1));
             });

CLAIM(hidden_by_a_shift, "λ₁(A + 10³⁰I) − 10³⁰ ≤ λ₁(A) − 1")
    .expect(Verdict::kRefuted)
    .for_all(gen::moderate(gen::symmetric({3})), [](const Matrix& a) {
      return spectrum(a + 1e30 * Matrix::identity(a.size())).largest() - 1e30 <=
             spectrum(a).largest() - 1;
    });

CLAIM(singular_values_strict, "A matrix of rank one has ‖A‖ < ‖A‖_F")
    .expect(Verdict::kRefuted)
    .for_all(gen::same_size(gen::integer_vector(1, 9, {3}), gen::integer_vector(1, 9)),
             [](const Vector& x, const Vector& y) {
               return norm(outer(x, y)) < frobenius_norm(outer(x, y));
             });

CLAIM(tiny_program_is_free, "The least ⟨10⁻¹²·A, X⟩ with tr X = 1 is at most 0, for A ≻ 0")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer_vector(1, 5, {2, 4}), [](const Vector& d) {
      SemidefiniteProgram program(1e-12 * diagonal_matrix(d));
      program.add_constraint(Matrix::identity(d.size()), 1);
      return solve(program).value <= 0;
    });
