#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(traces_of_powers, "For symmetric A, Σ λᵢ = tr A and Σ λᵢ² = ‖A‖_F²")
    .source("The spectral theorem")
    .cases(1500)
    .for_all(gen::symmetric({1, 32}), [](const Matrix& a) {
      const Spectrum lambda = spectrum(a);
      return sum(lambda) == trace(a) && squared_norm(lambda) == inner(a, a);
    });

CLAIM(spectral_theorem,
      "A simple eigenvalue λ of a symmetric A has a unit vector v with Av = λv, and the projector "
      "vvᵀ")
    .source("The spectral theorem")
    .cases(1500)
    .named({"A", "i_from_0"})
    .for_all(gen::same_size(gen::symmetric({1, 32}), gen::index()), [](const Matrix& a, int i) {
      const Eigensystem system(a);
      const Spectrum& lambda = system.values();
      if (i > 0) assume(lambda[i - 1] > lambda[i]);
      if (i + 1 < a.size()) assume(lambda[i] > lambda[i + 1]);
      const Vector v = system.nth_vector(i + 1);
      return a * v == lambda[i] * v && norm(v) == 1 && system.projector(i + 1, i + 1) == outer(v);
    });

CLAIM(square_roots, "R ⪰ 0 is the only semidefinite square root of R²")
    .source("The spectral theorem")
    .cases(600)
    .named({"R"})
    .for_all(gen::moderate(gen::positive_semidefinite({1, 6})),
             [](const Matrix& r) { return square_root(r * r) == r; });
