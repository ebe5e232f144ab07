#include "refusal.hpp"

using namespace lemmacheck;

CLAIM(probability_arguments,
      "Tails, draws and nets refuse just the probabilities, steps and sizes that make no sense")
    .source("The contract of binomial_tail, Random and separated_net")
    .cases(1000)
    .named({"quarters", "step", "count"})
    .for_all(gen::integer(-1, 5), gen::one_of({0.0, 1.0, 1.5, -1.0, 1e5, 1e5 + 1}),
             gen::integer(-1, 7), [](int quarters, double step, int count) {
               Random random(0);
               const double p = quarters / 4.0;
               const bool bad_p = is_outside(quarters, 0, 4);
               const bool bad_step = step == 1.5 || step < 0 || step > 1e5;
               const Vector inexact = Vector::from_entries(1, [](int) { return hull(1, 2); });
               return refused_iff(bad_p, "not a probability", [&] { binomial_tail(3, p, 1); }) &&
                      refused_iff(bad_p, "not a probability",
                                  [&] { sum_distribution({1}, {p}); }) &&
                      refused_iff(true, "a step", [&] { sum_distribution(inexact, {0.5}); }) &&
                      (count != 3 ||
                       refused_iff(bad_step, "a step", [&] { sum_distribution({step}, {0.5}); })) &&
                      refused_iff(count < 1, "empty range", [&] { random.below(count); }) &&
                      refused_iff(is_outside(count, 0, 5), "subset",
                                  [&] { random.subset(5, count); }) &&
                      refused_iff(is_outside(count, 1, 6), "dimension",
                                  [&] { separated_net(count, 5, random); }) &&
                      refused_iff(quarters < 4, "at least 0.01",
                                  [&] { separated_net(1, p / 100, random); });
             });
