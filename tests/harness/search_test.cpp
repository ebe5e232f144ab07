#include "algorithms/numeric/parallel.hpp"
#include "harness/support.hpp"

namespace lemmacheck {
namespace {

Result searched(const Claim& claim, std::int64_t evaluations, bool use_moves = true) {
  return search_claim(claim.definition(), {.evaluations = evaluations, .use_moves = use_moves}, {});
}

// False only in a small ball, which random cases miss.
Claim needle() {
  return some_claim().for_all(gen::vector({4, 4}), [](const Vector& x) {
    return norm(x - Vector{0.3, -0.7, 1.9, 0.11}) >= 0.01;
  });
}

TEST(Search, ClimbsToACornerThatSamplingMisses) {
  EXPECT_TRUE(is(searched(needle(), 40'000, false), Verdict::kHolds));
  EXPECT_TRUE(is(searched(needle(), 40'000), Verdict::kRefuted));
}

TEST(Search, MeasuresTightness) {
  // The greatest ratio of the sides is 1/2, at the all-ones direction, which the generator is
  // denied.
  const Result result =
      searched(some_claim().for_all(gen::vector({3, 3}),
                                    [](const Vector& x) {
                                      assume(x[0] != x[1]);
                                      return sum(x) <= 2 * sqrt(Interval(3)) * norm(x);
                                    }),
               5000);
  EXPECT_TRUE(is(result, Verdict::kHolds));
  EXPECT_NEAR(result.margin.value(), -0.5, 1e-3);
  EXPECT_EQ(result.closest.value().margin, result.margin);
  EXPECT_EQ(result.search_evaluations, 5000);
}

TEST(Search, GrowsGraphsBeyondRandomSizesButNotBeyondTheirReach) {
  const auto few_leaves = [](Sizes sizes) {
    return some_claim().for_all(gen::tree(sizes),
                                [](const Graph& g) { return Interval(max_degree(g)) <= 60; });
  };
  EXPECT_EQ(argument<Graph>(searched(few_leaves({2, 10, 100}), 30'000), 0).order(), 62);
  EXPECT_TRUE(is(searched(few_leaves({2, 10, 61}), 3000), Verdict::kHolds));
}

TEST(Search, FindsAHighlySymmetricCounterexample) {
  // R(3, 5) = 14: one graph of 13 vertices has no triangle and no five independent ones.
  const Result result = searched(some_claim().for_all(gen::graph_in({.min_girth = 4}, {1, 20}),
                                                      [](const Graph& g) {
                                                        assume(independence_number(g) <= 4);
                                                        return Interval(g.order()) <= 12;
                                                      }),
                                 60'000);
  EXPECT_EQ(argument<Graph>(result, 0).edge_count(), 26);
}

TEST(Search, UsesTheMovesOfAUsersGenerator) {
  const auto zero = gen::custom([](Random&) { return 1; });
  const auto below_thirty = [](int n) { return Interval(n) < 30; };
  EXPECT_TRUE(is(searched(some_claim().for_all(zero, below_thirty), 2000), Verdict::kHolds));
  EXPECT_TRUE(is(searched(some_claim().for_all(zero.with_move([](int n, Random&) { return n + 1; }),
                                               below_thirty),
                          2000),
                 Verdict::kRefuted));
}

TEST(Search, WithABudgetOfCasesIsTheSameOnAnyThreads) {
  set_thread_count(1);
  const Result one = searched(needle(), 40'000);
  set_thread_count(4);
  const Result four = searched(needle(), 40'000);
  EXPECT_EQ(one.search_evaluations, four.search_evaluations);
  EXPECT_EQ(one.margin, four.margin);
}

TEST(Search, ThatDecidesFewCasesDoesNotPass) {
  const Claim claim = some_claim().for_all(gen::graph(), [](const Graph& g) {
    return g.edge_count() == 0 ? Truth(true) : Interval::unknown() <= 1;
  });
  const Result result = search_claim(claim.definition(), {.evaluations = 2000}, {});
  EXPECT_GT(result.counts.cases, 0);
  EXPECT_TRUE(is(result, Verdict::kUndecided, "could not be decided"));
}

TEST(Search, ThatDecidesNothingDoesNotPass) {
  EXPECT_TRUE(
      is(searched(some_claim().for_all(gen::seed(), [](auto) { return Interval::unknown() <= 1; }),
                  200),
         Verdict::kUndecided));
  EXPECT_TRUE(is(searched(some_claim().for_all(gen::graph(),
                                               [](const Graph& g) {
                                                 assume(g.order() < 0);
                                                 return true;
                                               }),
                          200),
                 Verdict::kVacuous));
}

}  // namespace
}  // namespace lemmacheck
