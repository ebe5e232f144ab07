#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(cauchy_interlacing, "If B is A without one row and its column, then λᵢ₊₁(A) ≤ λᵢ(B) ≤ λᵢ(A)")
    .source("Cauchy's interlacing theorem")
    .named({"A", "row"})
    .for_all(gen::same_size(gen::symmetric({2}), gen::index()), [](const Matrix& a, int row) {
      const Spectrum whole = spectrum(a), part = spectrum(without_index(a, row));
      return for_each_index(part.size(),
                            [&](int i) { return whole[i + 1] <= part[i] && part[i] <= whole[i]; });
    });
