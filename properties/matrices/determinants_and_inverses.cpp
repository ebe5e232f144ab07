#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(determinant_of_a_product, "For A ≻ 0 and any B, det A = Π λᵢ and det AB = det A·det B")
    .source("Linear algebra")
    .cases(1000)
    .named({"A", "B"})
    .for_all(gen::moderate(gen::same_size(gen::positive_definite({1, 6}), gen::square_matrix())),
             [](const Matrix& a, const Matrix& b) {
               const Spectrum lambda = spectrum(a);
               Interval product = 1;
               for (int i = 0; i < a.size(); ++i) product *= lambda[i];
               return determinant(a) == product && determinant(a * b) == product * determinant(b);
             });

// This is λ + 1/λ ≥ 2 for each eigenvalue, with equality at λ = 1.
CLAIM(matrix_plus_inverse, "For A ≻ 0, A + A⁻¹ ⪰ 2I")
    .source("Linear algebra")
    .cases(1000)
    .for_all(gen::moderate(gen::positive_definite({1, 6})), [](const Matrix& a) {
      return semidefinite_at_most(2 * Matrix::identity(a.size()), a + inverse(a));
    });
