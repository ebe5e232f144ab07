#include <lemmacheck.hpp>

#include "entry_laws.hpp"

using namespace lemmacheck;

namespace {

Chance norm_stays_below(const Interval& bound, int n, EntryLaw law, double delta) {
  note("bound", bound);
  return except_with_probability(delta, [=](Random& random) {
    return norm(random_symmetric(n, law, Diagonal::kZero, random)) <= bound;
  });
}

}  // namespace

// The union bound over a net of (2n + 1)ⁿ points adds the two logarithms.
CLAIM(norm_by_net, "With probability ≥ 1 − δ, ‖P‖ ≤ 1 + √(8(n·ln(2n + 1) + ln(2/δ)))")
    .source("Planted Clique in Random Graph 2, Theorem 5.7, repaired")
    .named({"n", "delta", "law"})
    .for_all(gen::integer(1, 24), gen::probability(), entry_laws(),
             [](int n, double delta, EntryLaw law) {
               return norm_stays_below(
                   1 + sqrt(8 * (n * log(Interval(2 * n + 1)) + log(2 / Interval(delta)))), n, law,
                   delta);
             });

// The lecture multiplies them, so its bound falls to 0 as δ nears 1. The constant 2.4 is enough for
// δ ≤ 1/2; any other fails closer to 1.
CLAIM(norm_by_net_as_printed, "For every δ, with probability ≥ 1 − δ, ‖P‖ ≤ 2.4·√(n·ln n·ln(1/δ))")
    .source("Planted Clique in Random Graph 2, Theorem 5.7")
    .expect(Verdict::kRefuted)
    .cases(500'000)
    .points(500)
    .named({"n", "delta", "law"})
    .for_all(gen::integer(2, 12), gen::probability(), entry_laws(),
             [](int n, double delta, EntryLaw law) {
               return norm_stays_below(2.4 * sqrt(n * log(Interval(n)) * log(1 / Interval(delta))),
                                       n, law, delta);
             });
