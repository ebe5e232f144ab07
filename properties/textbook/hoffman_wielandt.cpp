#include <lemmacheck.hpp>

using namespace lemmacheck;

// Equality needs A and B to share their eigenvectors, in the same order.
CLAIM(hoffman_wielandt, "For symmetric A and B, Σ (λᵢ(A) − λᵢ(B))² ≤ Σ (Aᵢⱼ − Bᵢⱼ)²")
    .source("Hoffman and Wielandt")
    .named({"A", "B"})
    .for_all(gen::symmetric_pair(), [](const Matrix& a, const Matrix& b) {
      return norm(spectrum(a) - spectrum(b)) <= frobenius_norm(a - b);
    });
