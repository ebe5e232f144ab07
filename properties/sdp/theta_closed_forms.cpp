#include <lemmacheck.hpp>

using namespace lemmacheck;

// Lovász's values, from "On the Shannon capacity of a graph".
namespace {

int binomial(int n, int k) { return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k; }

}  // namespace

CLAIM(theta_of_odd_cycles,
      "For odd n, θ(Cₙ) = n·cos(π/n)/(1 + cos(π/n)), and the complement has n/θ")
    .source("Lovász")
    .cases(40)
    .named({"half_of_n"})
    .for_all(gen::integer(1, 25), [](int half) {
      const int n = 2 * half + 1;
      const Interval c = cos(Interval::pi() / n), value = n * c / (1 + c);
      return theta(cycle_graph(n)) == value && theta(complement(cycle_graph(n))) == n / value;
    });

CLAIM(theta_of_paley_graphs, "The Paley graph on p vertices has θ = √p")
    .source("Lovász")
    .cases(20)
    .named({"p"})
    .for_all(gen::one_of({5, 13, 17, 29, 37, 41, 53, 61}),
             [](int p) { return theta(paley_graph(p)) == sqrt(Interval(p)); });

CLAIM(theta_of_kneser_graphs, "For n ≥ 2k, the Kneser graph K(n, k) has θ = C(n − 1, k − 1)")
    .source("Lovász")
    .cases(30)
    .named({"n", "k"})
    .for_all(gen::integer(2, 8), gen::integer(1, 4), [](int n, int k) {
      assume(n >= 2 * k);
      return theta(kneser_graph(n, k)) == binomial(n - 1, k - 1);
    });

CLAIM(theta_of_empty_and_complete_graphs, "The empty graph has θ = n, and the complete graph θ = 1")
    .source("Lovász")
    .cases(100)
    .for_all(gen::integer(1, 100),
             [](int n) { return theta(Graph(n)) == n && theta(complete_graph(n)) == 1; });
