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

namespace {

// An event and its complement: neither may be rarer than it should.
Chance has_probability(const Interval& p, bool of_complement,
                       const std::function<bool(Random&)>& event) {
  return except_with_probability(of_complement ? p : 1 - p,
                                 [&](Random& random) { return event(random) != of_complement; });
}

}  // namespace

CLAIM(entry_laws, "An entry of a random symmetric matrix exceeds t as often as its law says")
    .source("The contract of random_symmetric")
    .cases(330'000)
    .points(110)
    .named({"law", "t", "of_complement"})
    .for_all(gen::one_of({EntryLaw::kSigns, EntryLaw::kUniform, EntryLaw::kSkewed}),
             gen::one_of({-0.375, -0.125, 0.125, 0.5}), gen::one_of({false, true}),
             [](EntryLaw law, double t, bool of_complement) {
               const Interval skewed = t < -0.25 ? 1 : 0.2;
               const Interval above = law == EntryLaw::kSigns     ? 0.5
                                      : law == EntryLaw::kUniform ? (1 - t) / 2
                                                                  : skewed;
               return has_probability(above, of_complement, [=](Random& random) {
                 const Matrix p = random_symmetric(2, law, Diagonal::kRandom, random);
                 return p.midpoint()(random.below(2), random.below(2)) > t;
               });
             });

CLAIM(random_matrices_are_bounded,
      "A random P is symmetric with entries in [−1, 1], and has a zero diagonal if asked")
    .source("The contract of random_symmetric")
    .cases(500)
    .named({"n", "law", "seed"})
    .for_all(gen::integer(1, 9),
             gen::one_of({EntryLaw::kSigns, EntryLaw::kUniform, EntryLaw::kSkewed}), gen::seed(),
             [](int n, EntryLaw law, std::uint64_t seed) {
               Random random(seed);
               const Matrix p = random_symmetric(n, law, Diagonal::kZero, random);
               return p == transpose(p) && p.midpoint().lpNorm<Eigen::Infinity>() <= 1 &&
                      norm(diagonal(p)) == 0;
             });

// Scaling 32 random bits to 3·2²⁹ values without rejection gives one residue a share of 1/4.
CLAIM(draws_are_uniform,
      "An integer below 3·2²⁹, and the first of a permutation, are uniform modulo 3")
    .source("The contract of Random")
    .cases(120'000)
    .points(30)
    .named({"residue", "is_permuted"})
    .for_all(gen::integer(0, 2), gen::one_of({false, true}), [](int residue, bool is_permuted) {
      return has_probability(Interval(1) / 3, false, [=](Random& random) {
        return (is_permuted ? random.permutation(3)[0] : random.below(3 << 29) % 3) == residue;
      });
    });

CLAIM(tiles_are_independent,
      "Of a complete graph thinned by half, two pairs, however far apart, both stay a quarter of "
      "the time")
    .source("The contract of random_graph")
    .cases(10'000)
    .named({"offset", "of_complement"})
    .for_all(gen::one_of({1, 64, 512}), gen::one_of({false, true}),
             [](int offset, bool of_complement) {
               return has_probability(0.25, of_complement, [=](Random& random) {
                 Graph graph = complete_graph(offset + 64);
                 thin_out(graph, 0.5, random);
                 const std::vector<int> pair = random.subset(64, 2);
                 return graph.has_edge(pair[0], pair[1]) &&
                        graph.has_edge(pair[0] + offset, pair[1] + offset);
               });
             });

CLAIM(planted_model,
      "A pair that is not within K is an edge half of the time, or a quarter after the random "
      "adversary")
    .source("Spectral methods for planted clique, section 1")
    .cases(40'000)
    .named({"n", "is_attacked", "of_complement"})
    .for_all(gen::integer(4, 12), gen::one_of({false, true}), gen::one_of({false, true}),
             [](int n, bool is_attacked, bool of_complement) {
               const Interval edge = is_attacked ? 0.25 : 0.5;
               return except_with_probability(of_complement ? edge : 1 - edge, [=](Random& random) {
                 auto [graph, clique] = planted_clique(n, 3, random);
                 if (is_attacked) graph = attacked(graph, clique, Adversary::kRandom, random);
                 const int u = outside(clique, n)[0], v = (u + random.integer(1, n - 1)) % n;
                 return graph.has_edge(u, v) != of_complement;
               });
             });
