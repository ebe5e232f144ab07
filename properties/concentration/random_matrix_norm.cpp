#include <lemmacheck.hpp>

#include "entry_laws.hpp"

using namespace lemmacheck;

// The entries are independent on and above the diagonal: if all were, symmetry would force P = 0.
// The proof bounds tr exp(sP) by the Gaussian ensemble's, and applies Markov's inequality.
CLAIM(random_matrix_norm,
      "If P is symmetric with independent mean-zero entries in [−1, 1], then Pr[λ₁(P) ≥ 2√n + t] ≤ "
      "n·exp(−t²/4), and twice that for ‖P‖")
    .source("Planted Clique in Random Graph 2, Theorem 5.3, with constants")
    .named({"n", "t", "law", "is_norm"})
    .for_all(gen::integer(1, 32), gen::real(0.5, 6), entry_laws(), gen::one_of({false, true}),
             [](int n, double t, EntryLaw law, bool is_norm) {
               return except_with_probability(
                   (is_norm ? 2 : 1) * n * exp(-square(t) / 4), [=](Random& random) {
                     const Matrix p = random_symmetric(n, law, Diagonal::kRandom, random);
                     return (is_norm ? norm(p) : spectrum(p).largest()) < 2 * sqrt(Interval(n)) + t;
                   });
             });
