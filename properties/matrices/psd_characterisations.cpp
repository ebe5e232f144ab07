#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// Σ vvᵀ over the rows v of B.
Matrix sum_of_squares(const Matrix& b) {
  Matrix total = Matrix::zero(b.size());
  const Matrix rows = transpose(b);
  for (int i = 0; i < b.size(); ++i) total = total + outer(column(rows, i));
  return total;
}

}  // namespace

CLAIM(psd_characterisations,
      "For symmetric X these are the same: no negative eigenvalue, vᵀXv ≥ 0 for all v, a sum of "
      "matrices vvᵀ, a Gram matrix")
    .source("Planted Clique in Random Graph 2, section 5.2")
    .cases(2000)
    .must_reach("a negative eigenvalue")
    .named({"X", "B", "S", "v"})
    .for_all(gen::same_size(gen::positive_semidefinite({1, 8}), gen::square_matrix(),
                            gen::symmetric(), gen::vector()),
             [](const Matrix& x, const Matrix& b, const Matrix& s, const Vector& v) {
               const Matrix root = square_root(x);
               const Truth psd_gives_the_rest =
                   quadratic_form(x, v) >= 0 && gram(root) == x && sum_of_squares(root) == x;
               const Truth the_rest_give_psd =
                   spectrum(gram(b)).smallest() >= 0 && spectrum(sum_of_squares(b)).smallest() >= 0;

               // Forms that are never negative rule out a negative eigenvalue: the forms of the
               // columns of N = |S| − S sum to 4 Σ λ³ over the negative λ.
               const Truth is_indefinite = spectrum(s).smallest() < 0;
               classify("a negative eigenvalue", is_indefinite);
               const Matrix n = square_root(gram(s)) - s;
               return psd_gives_the_rest && the_rest_give_psd &&
                      implies(certainly(is_indefinite), trace(n * s * n) < 0);
             });
