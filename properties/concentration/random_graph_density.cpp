#include <lemmacheck.hpp>

using namespace lemmacheck;

// Neither side of the mean may be rarer than the binomial distribution says.
CLAIM(random_graph_density, "The number of edges of G(n, p) is Bin(C(n, 2), p)")
    .source("The Erdős–Rényi model")
    .cases(16'000)
    .points(40)
    .named({"n", "p", "is_upper_tail"})
    .for_all(gen::integer(2, 80), gen::real(0, 1), gen::one_of({false, true}),
             [](int n, double p, bool is_upper) {
               const int pairs = n * (n - 1) / 2, cut = static_cast<int>(pairs * p) + 1;
               const Interval above = binomial_tail(pairs, Interval::exactly(p), cut);
               return except_with_probability(is_upper ? above : 1 - above, [=](Random& random) {
                 return (random_graph(n, p, random).edge_count() >= cut) != is_upper;
               });
             });
