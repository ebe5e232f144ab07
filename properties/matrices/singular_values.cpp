#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(singular_values_by_gram, "For B of any shape, the σᵢ(B)² are the largest eigenvalues of BᵀB")
    .source("The singular value decomposition")
    .cases(800)
    .named({"A", "rows_of_B", "columns_of_B"})
    .for_all(gen::moderate(gen::same_size(gen::square_matrix({1, 5}), gen::subset(),
                                          gen::subset())),
             [](const Matrix& a, const VertexSet& rows, const VertexSet& columns) {
               const Matrix b = submatrix(a, rows, columns);
               const Spectrum sigma = singular_values(b), lambda = spectrum(gram(b));
               return for_each_index(std::min(b.rows(), b.columns()),
                                     [&](int i) { return square(sigma[i]) == lambda[i]; });
             });

// The top right singular vector attains the inequality.
CLAIM(norms_by_singular_values, "‖A‖_F² = tr AᵀA = Σ σᵢ², and ‖Ax‖ ≤ σ₁‖x‖ = ‖A‖·‖x‖")
    .source("The singular value decomposition")
    .cases(2000)
    .named({"A", "x"})
    .for_all(gen::same_size(gen::square_matrix({1, 9}), gen::vector()),
             [](const Matrix& a, const Vector& x) {
               const Spectrum sigma = singular_values(a);
               return frobenius_norm(a) == norm(sigma) && trace(gram(a)) == squared_norm(sigma) &&
                      norm(a) == sigma.largest() && norm(a * x) <= sigma.largest() * norm(x);
             });
