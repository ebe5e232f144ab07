#include <lemmacheck.hpp>

using namespace lemmacheck;

// Both bounds are attained at Y = tI.
CLAIM(weyl, "λᵢ(X) + λₙ(Y) ≤ λᵢ(X + Y) ≤ λᵢ(X) + λ₁(Y)")
    .source("Planted Clique in Random Graph 2, Lemma 5.2")
    .named({"X", "Y"})
    .for_all(gen::symmetric_pair(), [](const Matrix& x, const Matrix& y) {
      const Spectrum lambda = spectrum(x), mu = spectrum(y), nu = spectrum(x + y);
      return lambda + mu.smallest() <= nu && nu <= lambda + mu.largest();
    });
