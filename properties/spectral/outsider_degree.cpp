#include <lemmacheck.hpp>

using namespace lemmacheck;

// Throughout, l is an outsider's number of neighbours in K.
namespace {

// Pr[l > 0.6k], where l is Bin(k, 1/2).
Interval chance_of_too_many(int k) { return binomial_tail(k, 0.5, 3 * k / 5 + 1); }

Chance every_outsider(int k, int outsiders, const Interval& bound_for_one) {
  return except_with_probability(outsiders * bound_for_one, [=](Random& random) {
    const auto [graph, clique] = planted_clique(k + outsiders, k, random);
    const std::vector<int> l = neighbour_counts(graph, clique);
    return std::ranges::all_of(outside(clique, graph.order()),
                               [&](int v) { return 5 * l[v] <= 3 * k; });
  });
}

}  // namespace

CLAIM(outsider_degree, "With probability ≥ 1 − exp(−0.02k), a given outsider has l ≤ 0.6k")
    .source("Spectral methods for planted clique, Corollary 6, repaired")
    .cases(2000)
    .named({"k"})
    .for_all(gen::integer(1, 600), [](int k) {
      return except_with_probability(exp(-Interval(k) / 50), chance_of_too_many(k));
    });

// With the minus sign lost, the probability promised is negative.
CLAIM(outsider_degree_as_printed,
      "With probability ≥ 1 − exp(0.02k), a given outsider has l ≤ 0.6k")
    .source("Spectral methods for planted clique, Corollary 6")
    .expect(Verdict::kVacuous)
    .cases(100)
    .named({"k"})
    .for_all(gen::integer(1, 600), [](int k) {
      return except_with_probability(exp(Interval(k) / 50), chance_of_too_many(k));
    });

// This says something only for k > 50·ln(n − k).
CLAIM(all_outsiders, "With probability ≥ 1 − (n − k)·exp(−0.02k), every outsider has l ≤ 0.6k")
    .source("Spectral methods for planted clique, Corollary 7, repaired")
    .named({"k", "outsiders"})
    .for_all(gen::integer(1, 260), gen::integer(1, 12), [](int k, int outsiders) {
      return every_outsider(k, outsiders, exp(-Interval(k) / 50));
    });

CLAIM(all_outsiders_as_printed,
      "With probability ≥ 1 − (n − k)·exp(0.02k), every outsider has l ≤ 0.6k")
    .source("Spectral methods for planted clique, Corollary 7")
    .expect(Verdict::kVacuous)
    .named({"k", "outsiders"})
    .for_all(gen::integer(1, 260), gen::integer(1, 12), [](int k, int outsiders) {
      return every_outsider(k, outsiders, exp(Interval(k) / 50));
    });
