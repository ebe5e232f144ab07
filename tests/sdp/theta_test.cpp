#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <set>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include "algorithms/graph/adversaries.hpp"
#include "sdp/support.hpp"

namespace lemmacheck {
namespace {

Graph paley(int prime) {
  std::set<int> squares;
  for (int x = 1; x < prime; ++x) squares.insert(x * x % prime);
  return graph_where(prime, [&](int u, int v) { return squares.contains(v - u); });
}

Graph kneser(int n, int k) {
  std::vector<unsigned> sets;
  for (unsigned set = 0; set < 1U << n; ++set) {
    if (std::popcount(set) == k) sets.push_back(set);
  }
  return graph_where(static_cast<int>(sets.size()),
                     [&](int u, int v) { return (sets[u] & sets[v]) == 0; });
}

// Binary words are adjacent if deleting a bit from each can make them equal.
Graph single_deletion_graph(int bits) {
  const auto deleted = [](int word, int i) { return (word >> (i + 1) << i) | (word % (1 << i)); };
  return graph_where(1 << bits, [&](int u, int v) {
    for (int i = 0; i < bits * bits; ++i) {
      if (deleted(u, i / bits) == deleted(v, i % bits)) return true;
    }
    return false;
  });
}

Graph join(const Graph& a, const Graph& b) {
  return complement(disjoint_union(complement(a), complement(b)));
}

double theta_of_odd_cycle(int n) { return n / (1 + 1 / std::cos(std::numbers::pi / n)); }

// The complement of a vertex-transitive graph has θ = n/θ(G).
void expect_transitive_theta(const Graph& graph, double exact) {
  expect_encloses(solved(graph).value, exact);
  expect_encloses(solved(complement(graph)).value, graph.order() / exact);
}

TEST(Theta, EnclosesTheClosedForms) {
  for (const int n : {1, 2, 9, 70}) expect_transitive_theta(Graph(n), n);
  for (const int n : {5, 7, 15, 71}) expect_transitive_theta(cycle(n), theta_of_odd_cycle(n));
  for (const int q : {13, 17, 29, 61}) expect_transitive_theta(paley(q), std::sqrt(q));
  expect_transitive_theta(kneser(5, 2), 4);
  expect_transitive_theta(kneser(7, 3), 15);
  expect_transitive_theta(kneser(8, 3), 21);
  expect_encloses(theta(cycle(5)), std::sqrt(5.0));
}

TEST(Theta, IsCertifiedOnEveryLabelledGraphOfFiveVertices) {
  int pentagons = 0;
  for (int code = 0; code < 1 << 10; ++code) {
    const Graph graph =
        graph_where(5, [&](int u, int v) { return (code >> (v * (v - 1) / 2 + u) & 1) != 0; });
    const ThetaSummary summary = solved(graph);
    if (summary.value.contains(std::sqrt(5.0))) {
      ++pentagons;
    } else {
      // The graph is perfect, so θ is the size of an independent set.
      EXPECT_EQ(summary.value.lower(), std::round(summary.value.upper()));
    }
  }
  EXPECT_EQ(pentagons, 12);
}

TEST(Theta, IsCertifiedOnRandomGraphs) {
  Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    solved(random_graph(random.integer(6, 36), random.uniform(0.05, 0.95), random));
  }
}

TEST(Theta, ConvergesOnDegenerateGraphs) {
  expect_encloses(solved(single_deletion_graph(6)).value, 10);
  expect_encloses(solved(complement(single_deletion_graph(6))).value, 7);
  EXPECT_NEAR(solved(single_deletion_graph(7)).value.midpoint(), 16.84188, 2e-5);
}

TEST(Theta, MeetsTheToleranceAskedFor) {
  for (const double tolerance : {1e-2, 1e-9}) {
    solved(seeded_graph(20, 0.3), tolerance);
    solved(disjoint_union(seeded_graph(60, 0.5), cycle(5)), tolerance);
  }
}

TEST(Theta, AddsOverUnionsAndTakesTheMaximumOverJoins) {
  const double five = theta_of_odd_cycle(5);
  const double seven = theta_of_odd_cycle(7);
  const Graph both = disjoint_union(cycle(5), cycle(7));
  expect_encloses(solved(both).value, five + seven);
  expect_encloses(solved(join(cycle(7), cycle(5))).value, seven);
  expect_encloses(solved(join(both, Graph(6))).value, 6);
  expect_encloses(solved(disjoint_union(join(both, Graph(3)), Graph(2))).value, five + seven + 2);
}

TEST(Theta, IsUnchangedByBlowingVerticesUpIntoCliques) {
  Random random(2);
  const std::vector<int> label = random.permutation(150);
  const Graph graph = graph_where(150, [&](int u, int v) {
    const int distance = std::abs(label[u] % 5 - label[v] % 5);
    return distance <= 1 || distance == 4;
  });
  const ThetaSummary summary = solved(graph);
  expect_encloses(summary.value, std::sqrt(5.0));
  EXPECT_EQ((summary.primal.midpoint().diagonal().array() > 1e-9).count(), 5);
}

TEST(Theta, FindsAPlantedCliqueAfterAnyAdversary) {
  Random random(3);
  for (const int k : {14, 30}) {
    for (const Adversary adversary :
         {Adversary::kNone, Adversary::kRandom, Adversary::kBisect, Adversary::kFourBlocks}) {
      const auto [graph, clique] = planted_clique(80, k, random);
      const ThetaSummary summary = solved(complement(attacked(graph, clique, adversary, random)));
      EXPECT_EQ(summary.value.lower(), k);
      for (const int v : clique) EXPECT_EQ(summary.primal.midpoint()(v, v), 1.0 / k);
    }
  }
}

// For Newton's method, both forms of the interior-point method, and the reductions.
std::array<Graph, 5> graphs_for_each_method() {
  return {seeded_graph(50, 0.5), cycle(71), complement(cycle(71)),
          disjoint_union(cycle(7), cycle(9)), join(cycle(9), cycle(7))};
}

TEST(Theta, StaysValidAtEveryIterationLimit) {
  for (const Graph& graph : graphs_for_each_method()) {
    const ThetaSummary full = solve_theta(graph);
    for (const int limit : {0, 1, 3}) {
      const ThetaSummary summary = solve_theta(graph, {.max_iterations = limit});
      EXPECT_FALSE(summary.converged);
      EXPECT_EQ(summary.iterations, limit);
      expect_encloses(summary.value, full.value.midpoint());
      expect_certified(graph, summary);
      EXPECT_TRUE(limit < 3 || summary.value.upper() < 0.99 * graph.order());
    }
  }
}

TEST(Theta, ReportsValidBoundsAndStopsWhenTold) {
  for (const Graph& graph : graphs_for_each_method()) {
    const Interval exact = solve_theta(graph, {.tolerance = 1e-9}).value;
    for (const int allowed : {0, 2, 7, 1'000'000}) {
      int calls = 0;
      const auto keep_going = [&](const Interval& bounds) {
        EXPECT_LE(bounds.lower(), exact.upper());
        EXPECT_GE(bounds.upper(), exact.lower());
        return calls++ != allowed;
      };
      const ThetaSummary summary = solve_theta(graph, {.keep_going = keep_going});
      expect_certified(graph, summary);
      EXPECT_EQ(summary.converged, allowed > 7);
      EXPECT_TRUE(summary.converged || calls == allowed + 1);
    }
  }
}

TEST(Theta, GivesUpOnAToleranceBelowRounding) {
  const ThetaSummary summary = solve_theta(cycle(7), {.tolerance = 1e-17});
  EXPECT_FALSE(summary.converged);
  EXPECT_LT(summary.value.width(), 1e-10);
  expect_encloses(summary.value, theta_of_odd_cycle(7));
  expect_certified(cycle(7), summary);
}

TEST(Theta, ConcurrentThreadsDoNotDisturbEachOther) {
  const auto solve_all = [](std::vector<ThetaSummary>& summaries) {
    for (const Graph& graph : graphs_for_each_method()) summaries.push_back(solve_theta(graph));
  };
  std::vector<ThetaSummary> alone;
  std::array<std::vector<ThetaSummary>, 2> together;
  solve_all(alone);
  std::thread other(solve_all, std::ref(together[0]));
  solve_all(together[1]);
  other.join();
  for (const std::vector<ThetaSummary>& summaries : together) {
    for (std::size_t i = 0; i < alone.size(); ++i) {
      const Interval value = summaries[i].value, expected = alone[i].value;
      EXPECT_TRUE(summaries[i].converged);
      EXPECT_LE(value.lower(), expected.upper());
      EXPECT_GE(value.upper(), expected.lower());
      // The first goes to Newton's method, whose single precision need not repeat to the bit.
      if (i == 0) continue;
      EXPECT_EQ(value.lower(), expected.lower());
      EXPECT_EQ(value.upper(), expected.upper());
    }
  }
}

TEST(Theta, RefusesMisuse) {
  EXPECT_THROW(theta(Graph()), std::invalid_argument);
  EXPECT_THROW(theta(Graph(kMaxThetaOrder + 1)), std::invalid_argument);
  EXPECT_THROW(solve_theta(cycle(5), {.tolerance = 0}), std::invalid_argument);
  EXPECT_THROW(solve_theta(cycle(5), {.tolerance = NAN}), std::invalid_argument);
}

}  // namespace
}  // namespace lemmacheck
