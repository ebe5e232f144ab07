#include "power_method.hpp"

#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(power_method_converges,
      "If λ₁ > 2|λᵢ| for i > 1, ten steps shrink tan∠(x, v₁) a thousandfold, up to 1e-14")
    .for_all(gen::near_rank_one({2}), [](const Matrix& a, const Vector& x) {
      const Spectrum lambda = spectrum(a);
      assume(lambda.nth(1) > 2 * max(lambda.nth(2), -lambda.smallest()));
      const Vector top = top_eigenvector(a);
      const Interval sine = sin_angle(x, top);
      assume(sine < 1);
      const Vector result(power_method(a.midpoint(), x.midpoint(), 10));
      return sin_angle(result, top) <= sine / sqrt(1 - square(sine)) / 1000 + 1e-14;
    });
