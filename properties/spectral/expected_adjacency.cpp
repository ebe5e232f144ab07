#include <lemmacheck.hpp>

using namespace lemmacheck;

namespace {

enum class Test {
  kFixedEntries,
  kOnePairPresent,
  kOnePairAbsent,
  kHalfPresent,
  kHalfAbsent,
  kVertexInClique
};

// J/2 + 1_K 1_Kᵀ/2 − E A is diagonal with norm 1, and A agrees with E A wherever that is 0 or 1.
Truth fixed_entries_agree(const Graph& graph, const VertexSet& clique) {
  const int n = graph.order();
  const Matrix a = adjacency_matrix(graph), mean = expected_adjacency(n, clique);
  const Matrix d = (Matrix::ones(n) + outer(Vector::indicator(n, clique))) / 2 - mean;
  const Matrix is_fixed = 2 * mean - Matrix::ones(n);
  return d == diagonal_matrix(diagonal(d)) && norm(d) == 1 &&
         hadamard(a - mean, is_fixed) == Matrix::zero(n);
}

// Every other entry has mean 1/2: a pair is an edge half of the time, and so the median of the
// number of edges among the free pairs is half their number. K itself is uniform.
Truth passes(Test test, int n, int k, int vertex, Random& random) {
  const auto [graph, clique] = planted_clique(n, k, random);
  const auto in_clique = [&clique = clique](int v) {
    return std::ranges::binary_search(clique, v);
  };
  const int free_pairs = (n * (n - 1) - k * (k - 1)) / 2;
  const auto free_edges = graph.edge_count() - k * (k - 1) / 2;
  const int outsider = outside(clique, n).front();
  const bool has_pair = graph.has_edge(outsider, (outsider + 1 + vertex % (n - 1)) % n);
  switch (test) {
    case Test::kOnePairPresent:
      return has_pair;
    case Test::kOnePairAbsent:
      return !has_pair;
    case Test::kHalfPresent:
      return 2 * free_edges >= free_pairs;
    case Test::kHalfAbsent:
      return 2 * free_edges <= free_pairs;
    case Test::kVertexInClique:
      return !in_clique(vertex % n);
    default:
      return std::ssize(clique) == k && fixed_entries_agree(graph, clique);
  }
}

}  // namespace

// This is also the test of the sampler.
CLAIM(expected_adjacency, "E A = J/2 + 1_K 1_Kᵀ/2 − D, with D diagonal and ‖D‖ = 1")
    .source("Spectral methods for planted clique, section 2")
    .points(120)
    .cases(60'000)
    .named({"n", "k", "vertex", "test"})
    .for_all(gen::integer(2, 24), gen::integer(1, 12), gen::integer(0, 23),
             gen::one_of({Test::kFixedEntries, Test::kOnePairPresent, Test::kOnePairAbsent,
                          Test::kHalfPresent, Test::kHalfAbsent, Test::kVertexInClique}),
             [](int n, int k, int vertex, Test test) {
               assume(k < n);
               const Interval delta = test == Test::kFixedEntries     ? 0
                                      : test == Test::kVertexInClique ? Interval(k) / n
                                                                      : 0.5;
               return except_with_probability(
                   delta, [=](Random& random) { return passes(test, n, k, vertex, random); });
             });
