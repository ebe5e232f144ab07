#include <lemmacheck.hpp>

#include "entry_laws.hpp"

using namespace lemmacheck;

// The sharper exponent implies the printed one, and says something from t = 1.67 on.
CLAIM(quadratic_form_tail,
      "For a unit vector u, Pr[|uᵀPu| ≥ t] ≤ 2·exp(−t²/4), and so ≤ 2·exp(−t²/8)")
    .source("Planted Clique in Random Graph 2, appendix A.3")
    .cases(40'000)
    .named({"direction", "t", "law"})
    .for_all(gen::nonzero_vector(), gen::log_real(1.67, 5), entry_laws(),
             [](const Vector& direction, double t, EntryLaw law) {
               return except_with_probability(
                   2 * exp(-square(t) / 4), [=, u = normalized(direction)](Random& random) {
                     return abs(quadratic_form(
                                random_symmetric(u.size(), law, Diagonal::kRandom, random), u)) < t;
                   });
             });
