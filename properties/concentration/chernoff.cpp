#include <lemmacheck.hpp>

using namespace lemmacheck;

// p and ε are multiples of 1/256, so that it is known exactly which counts lie beyond εk.
CLAIM(chernoff,
      "For X = Bin(k, p), each of Pr[X − pk > εk] and Pr[X − pk < −εk] is at most exp(−2ε²k)")
    .source("Spectral methods for planted clique, Theorem 5")
    .cases(5000)
    .named({"k", "p_256ths", "epsilon_256ths"})
    .for_all(gen::integer(1, 200), gen::integer(0, 256), gen::integer(1, 128),
             [](int k, int p, int epsilon) {
               // The lower tail of X is the upper tail of k − X.
               const auto upper_tail = [&](int chance) {
                 return binomial_tail(k, chance / 256.0, (chance + epsilon) * k / 256 + 1);
               };
               return except_with_probability(exp(-2 * square(epsilon / 256.0) * k),
                                              max(upper_tail(p), upper_tail(256 - p)));
             });
