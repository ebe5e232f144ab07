#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(matrix_arithmetic,
      "Matrices with error bounds obey the laws of a ring, and singular values give their norms")
    .source("The contract of Matrix")
    .cases(2000)
    .for_all(gen::same_size(gen::square_matrix({1, 9}), gen::square_matrix(), gen::vector()),
             [](const Matrix& first, const Matrix& b, const Vector& x) {
               const Matrix a = first / 3;
               const Spectrum sigma = singular_values(a);
               return (a + b) - b == a && (a * b) * x == a * (b * x) &&
                      transpose(a * b) == transpose(b) * transpose(a) &&
                      inner(a, b) == trace(transpose(a) * b) &&
                      outer(x) * x == x * squared_norm(x) && norm(sigma) == frobenius_norm(a) &&
                      norm(a) == sigma.largest() && norm(a * x) <= norm(a) * norm(x);
             });

CLAIM(spectral_theorem,
      "Eigenvalues give the traces of A and A², Av = λv, and the proved bounds agree with the "
      "quick ones")
    .source("The contract of Spectrum")
    .cases(1500)
    .named({"A", "i_from_0"})
    .for_all(gen::same_size(gen::symmetric({1, 32}), gen::index()), [](const Matrix& a, int i) {
      const Spectrum lambda = spectrum(a);
      const RungScope proved(Rung::kProved);
      const Eigensystem system(a);
      const Vector v = system.nth_vector(i + 1);
      const bool is_simple = (i == 0 || is_positive(lambda[i - 1] - lambda[i])) &&
                             (i == a.size() - 1 || is_positive(lambda[i] - lambda[i + 1]));
      return sum(lambda) == trace(a) && squared_norm(lambda) == inner(a, a) &&
             system.values() == lambda &&
             implies(is_simple, a * v == lambda[i] * v && norm(v) == 1 &&
                                    system.projector(i + 1, i + 1) == outer(v));
    });

CLAIM(determinants_and_inverses,
      "For A ≻ 0: det A = Π λᵢ, det(AB) = det A·det B, A⁻¹A³ = A², and A + A⁻¹ ⪰ 2I")
    .source("The contract of determinant and inverse")
    .cases(1000)
    .for_all(gen::moderate(gen::same_size(gen::positive_definite({1, 6}), gen::square_matrix())),
             [](const Matrix& a, const Matrix& b) {
               const Spectrum lambda = spectrum(a);
               Interval product = 1;
               for (int i = 0; i < a.size(); ++i) product *= lambda[i];
               return determinant(a) == product && determinant(a * b) == product * determinant(b) &&
                      pow(a, -1) * pow(a, 3) == pow(a, 2) &&
                      semidefinite_at_most(2 * pow(a, 0), a + inverse(a));
             });
