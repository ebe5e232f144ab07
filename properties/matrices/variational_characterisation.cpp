#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// Projects onto Vᵢ, the space orthogonal to the first i − 1 eigenvectors of X. It is one space only
// if λᵢ₋₁ and λᵢ are apart.
Matrix onto_later_eigenvectors(const Matrix& x, int i) {
  const Eigensystem system(x);
  if (i > 1) assume(system.values().nth(i - 1) > system.values().nth(i));
  return system.projector(i, x.size());
}

// The greatest vᵀAv/vᵀv over the range of P. The shift lifts that part of the spectrum above the
// zeros that P's kernel adds.
Interval greatest_quotient(const Matrix& a, const Matrix& p) {
  const Interval shift = norm(a);
  return spectrum(p * (a + shift * Matrix::identity(a.size())) * p).largest() - shift;
}

}  // namespace

CLAIM(variational_characterisation,
      "λᵢ(X) is the greatest vᵀXv/vᵀv over Vᵢ, the complement of X's first i − 1 eigenvectors")
    .source("Planted Clique in Random Graph 2, appendix A.2")
    .cases(4000)
    .named({"X", "z", "i_from_0"})
    .for_all(gen::same_size(gen::symmetric(), gen::vector(), gen::index()),
             [](const Matrix& x, const Vector& z, int index) {
               const Matrix p = onto_later_eigenvectors(x, index + 1);
               const Interval lambda = spectrum(x)[index];
               const Vector v = p * z;
               return greatest_quotient(x, p) == lambda &&
                      quadratic_form(x, v) <= lambda * squared_norm(v);
             });

// The printed proof of Weyl's inequality takes the maximum for X + Y over X's subspace, and calls
// it λᵢ(X + Y). By Courant and Fischer it is only an upper bound.
CLAIM(weyl_proof_as_printed, "λᵢ(X + Y) is the greatest vᵀ(X + Y)v/vᵀv over X's subspace Vᵢ")
    .source("Planted Clique in Random Graph 2, proof of Lemma 5.2")
    .expect(Verdict::kRefuted)
    .named({"X", "Y", "i_from_0"})
    .for_all(gen::same_size(gen::symmetric(), gen::symmetric(), gen::index()),
             [](const Matrix& x, const Matrix& y, int index) {
               const Matrix p = onto_later_eigenvectors(x, index + 1);
               return spectrum(x + y)[index] == greatest_quotient(x + y, p);
             });

CLAIM(weyl_proof_repaired, "λᵢ(X + Y) is at most the greatest vᵀ(X + Y)v/vᵀv over X's subspace Vᵢ")
    .source("Planted Clique in Random Graph 2, proof of Lemma 5.2, repaired")
    .cases(2000)
    .named({"X", "Y", "i_from_0"})
    .for_all(gen::same_size(gen::symmetric(), gen::symmetric(), gen::index()),
             [](const Matrix& x, const Matrix& y, int index) {
               const Matrix p = onto_later_eigenvectors(x, index + 1);
               return spectrum(x + y)[index] <= greatest_quotient(x + y, p);
             });
