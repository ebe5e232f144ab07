#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(random_graph_density,
      "The number of edges of G(n, p) is binomial, and so of a complete graph thinned out")
    .source("The contract of random_graph")
    .cases(16'000)
    .points(40)
    .named({"n", "p", "is_upper_tail", "is_thinned"})
    .for_all(gen::integer(2, 80), gen::real(0, 1), gen::one_of({false, true}),
             gen::one_of({false, true}), [](int n, double p, bool is_upper, bool is_thinned) {
               const int pairs = n * (n - 1) / 2, cut = static_cast<int>(pairs * p) + 1;
               const Interval above = binomial_tail(pairs, Interval::exactly(p), cut);
               return except_with_probability(is_upper ? above : 1 - above, [=](Random& random) {
                 Graph graph = is_thinned ? complete_graph(n) : random_graph(n, p, random);
                 if (is_thinned) thin_out(graph, p, random);
                 return graph == Graph(n, graph.edges()) && (graph.edge_count() >= cut) != is_upper;
               });
             });

// By Hoeffding's inequality, which is what the claims about random matrices need of them.
CLAIM(entries_have_mean_zero,
      "The entries of a random P lie in [−1, 1], and the sum of m of them is within 2√m with "
      "probability 0.72")
    .source("The contract of random_symmetric")
    .cases(4000)
    .named({"n", "law"})
    .for_all(gen::integer(1, 30),
             gen::one_of({EntryLaw::kSigns, EntryLaw::kUniform, EntryLaw::kSkewed}),
             [](int n, EntryLaw law) {
               return except_with_probability(2 * exp(Interval(-2)), [=](Random& random) {
                 const Matrix p = random_symmetric(n, law, Diagonal::kZero, random);
                 return p.midpoint().cwiseAbs().maxCoeff() <= 1 && norm(diagonal(p)) == 0 &&
                        abs(sum(p) / 2) <= sqrt(Interval(2 * n * (n - 1)));
               });
             });
