#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

// The lecture's argument with constants. ‖M − 1_K 1_Kᵀ/2‖ ≤ rk/2 except with probability δ/2; by
// the sharp forms of Davis–Kahan and of Lemma 4, I then misses at most m of K; and the clean-up
// needs every outsider to stay below q − m neighbours in K. It is not monotone in k.
bool is_large_enough(int n, int k, const Interval& delta) {
  const Interval r = 2 * (sqrt(Interval(n)) + sqrt(log(4 * n / delta)) + 0.5) / k;
  if (!certainly(r < 0.5)) return false;
  const int m = static_cast<int>((k * (1 - sqrt(1 - 4 * square(r)))).upper());
  const int q = (3 * k + 3) / 4;
  return k - m - 1 >= q && certainly((n - k) * binomial_tail(k, 0.5, q - m) <= delta / 2);
}

}  // namespace

// It is checked at the least k that the bound allows.
CLAIM(
    spectral_recovery,
    "The spectral algorithm returns K with probability ≥ 1 − δ, once k is large enough for n and δ")
    .source("Spectral methods for planted clique, section 1, with constants")
    .cases(2400)
    .points(8)
    .named({"n", "delta"})
    .for_all(gen::integer(120, 400), gen::log_real(0.01, 0.5), [](int n, double delta) {
      int k = 1;
      while (k < n && !is_large_enough(n, k, delta)) ++k;
      assume(k < n);
      note("k", k);
      return except_with_probability(delta, [=](Random& random) {
        const auto [graph, clique] = planted_clique(n, k, random);
        return spectral_recovery(graph, k) == clique;
      });
    });
