#include <lemmacheck.hpp>

#include "hypotheses.hpp"

using namespace lemmacheck;

namespace {

// Three events have probability δ/3 each: an outsider has l outside [k − L, L]; a block of signs
// has norm above s; a symmetric matrix of signs has λ₁ above w. Without them, M₂ is at most d times
// such a block, and λ₁(M₂ + M₃) is at most the bound below. It is not monotone in k.
bool is_large_enough(int n, int k, const Interval& delta) {
  const Interval logarithm = log(3 * n / delta);
  const Interval s = sqrt(Interval(k)) + sqrt(Interval(n - k)) + sqrt(2 * logarithm);
  const Interval w = 2 * sqrt(Interval(n)) + 2 * sqrt(logarithm) + 1;
  if (!certainly(w < k)) return false;
  int most = k / 2;
  while (most < k && !certainly(2 * (n - k) * binomial_tail(k, 0.5, most + 1) <= delta / 3)) ++most;
  if (most == k) return false;
  const Interval d = Interval(k) / (2 * (k - most));
  return certainly(min(w + (d - 1) * s, (w + sqrt(square(w) + 4 * square(d * s))) / 2) < k);
}

}  // namespace

// It is checked at the least k that the bound allows.
CLAIM(planted_theta, "h(G) = k with probability ≥ 1 − δ, once k is large enough for n and δ")
    .source("Planted Clique in Random Graph 2, Theorem 5.1, with constants")
    .cases(1200)
    .points(6)
    .named({"n", "delta"})
    .for_all(gen::integer(40, 110), gen::log_real(0.02, 0.3), [](int n, double delta) {
      int k = 1;
      while (k < n && !is_large_enough(n, k, delta)) ++k;
      assume(k < n);
      note("k", k);
      return except_with_probability(
          delta, [=](Random& random) { return h(planted_clique(n, k, random).graph) == k; });
    });
