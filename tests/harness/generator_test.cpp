#include <rapidcheck/gtest.h>

#include <set>

#include "harness/closure.hpp"
#include "harness/domain/graphs/block_pattern.hpp"
#include "harness/support.hpp"

namespace lemmacheck {
namespace {

TEST(Generators, GraphsStayInTheirClass) {
  expect_closed(gen::graph({4, 9}),
                [](const Graph& g) { return 4 <= g.order() && g.order() <= 9; });
  expect_closed(gen::connected_graph({3, 40}),
                [](const Graph& g) { return connected_components(g).size() == 1; });
  expect_closed(gen::tree(), is_tree);
  expect_closed(gen::bipartite_graph(), is_bipartite);
  expect_closed(gen::regular_graph({4, 30}), is_regular);
  expect_closed(gen::graph_in({.connected = true, .min_girth = 6}),
                [](const Graph& g) { return girth(g) >= 6 && is_connected(g); });
  expect_closed(gen::attacked_clique({2, 14}),
                [](const Graph& g, const VertexSet& clique, const std::vector<Edge>& deletions) {
                  const Graph after = without_edges(g, deletions);
                  return is_clique(after, clique) &&
                         after.edge_count() + std::ssize(deletions) == g.edge_count() &&
                         std::ssize(clique) < g.order();
                });
}

TEST(Generators, ArraysStayInTheirClass) {
  expect_closed(gen::symmetric_pair(), [](const Matrix& x, const Matrix& y) {
    return certainly(x == transpose(x)) && x.size() == y.size();
  });
  expect_closed(gen::positive_semidefinite({1, 6}),
                [](const Matrix& a) { return possibly(spectrum(a).smallest() >= 0); });
  expect_closed(gen::bounded_symmetric(), [](const Matrix& a) {
    return a.midpoint().cwiseAbs().maxCoeff() <= 1 && certainly(norm(diagonal(a)) == 0);
  });
  expect_closed(gen::integer_symmetric(-1, 4), [](const Matrix& a) {
    return exact_rank(a) >= 0 && a.midpoint().minCoeff() >= -1 && a.midpoint().maxCoeff() <= 4;
  });
  expect_closed(gen::nonnegative_vector(), [](const Vector& x) {
    return x.midpoint().minCoeff() >= 0 && x.midpoint().sum() > 0;
  });
  expect_closed(gen::same_size(gen::square_matrix(), gen::index(), gen::subset()),
                [](const Matrix& a, int i, const VertexSet& set) {
                  return i < a.size() && !set.empty() && set.back() < a.size();
                });
  expect_closed(gen::moderate(gen::positive_definite()), [](const Matrix& a) {
    return inertia(a).positive == a.size() && certainly(trace(a) < 200);
  });
  expect_closed(gen::probability(), [](double p) { return 0 < p && p < 1; });
}

TEST(Generators, ReachWhereNumericalCodeBreaks) {
  Claim claim = some_claim().cases(3000).for_all(gen::symmetric({4, 8}), [](const Matrix& a) {
    const Spectrum lambda = spectrum(a);
    const Interval size = norm(a), gap = lambda.nth(1) - lambda.nth(2);
    classify("zero", size == 0);
    classify("huge", size > 1e30);
    classify("tiny", size > 0 && size < 1e-30);
    classify("repeated", gap.contains(0) && a(0, 1) != 0);
    classify("clustered", gap > 0 && gap < 1e-8 * size && lambda.nth(1) > size / 2);
    classify("rank one",
             lambda.nth(1) > 0 && lambda.nth(2).contains(0) && lambda.smallest().contains(0));
    classify("integers",
             a.midpoint() == a.midpoint().array().round().matrix() && size > 1 && size < 30);
    return true;
  });
  for (const char* name : {"zero", "huge", "tiny", "repeated", "clustered", "rank one", "integers"})
    claim.must_reach(name);
  EXPECT_TRUE(is(checked(claim), Verdict::kHolds));
}

TEST(Generators, ABlockPatternGivesAGraphOfFewKindsOfVertex) {
  Random random(2);
  int built = 0;
  for (int round = 0; round < 300; ++round) {
    BlockPattern pattern = BlockPattern::draw(100, random);
    for (int step = 0; step < round % 30; ++step) pattern = pattern.moved(random);
    const std::optional<Graph> graph = pattern.graph(100);
    if (!graph) continue;
    ++built;
    std::set<std::pair<int, int>> kinds;
    const std::vector<int> sums = neighbour_degree_sums(*graph);
    for (int v = 0; v < graph->order(); ++v) kinds.emplace(graph->degree(v), sums[v]);
    EXPECT_LE(kinds.size(), 7);
  }
  EXPECT_GT(built, 100);
}

RC_GTEST_PROP(Generators, WorkInAPlainRapidCheckProperty, ()) {
  const std::vector<Graph> forest = *rc::gen::container<std::vector<Graph>>(2, gen::tree());
  const int order = *rc::gen::map(gen::tree(), [](const Graph& tree) { return tree.order(); });
  RC_ASSERT(order >= 1 && is_tree(forest[0]) && is_tree(forest[1]));
}

TEST(Generators, ShrinkUnderRapidCheckToo) {
  const auto is_large = [](const Graph& tree) { return tree.order() >= 3; };
  const auto drawn = gen::tree({2, 16}).such_that(
      [](const Graph& tree) { return tree.order() != 4; })(rc::Random(5));
  ASSERT_GT(drawn.value().order(), 3);
  EXPECT_EQ(rc::shrinkable::findLocalMin(drawn, is_large).first.order(), 3);
}

TEST(Generators, RapidChecksOwnDrawAndShrink) {
  const Result result = checked(some_claim().for_all(
      rc::gen::arbitrary<std::vector<int>>(), rc::gen::exec([] { return *rc::gen::inRange(0, 9); }),
      [](const std::vector<int>& list, int) { return list.size() < 3; }));
  EXPECT_EQ(argument<std::vector<int>>(result, 0), (std::vector{0, 0, 0}));
  EXPECT_EQ(argument<std::int64_t>(result, 1), 0);
}

TEST(Generators, AMixtureKeepsItsShareOrSaysWhyItCannot) {
  const auto with_share_from = [](int low, int high) {
    return checked(some_claim().for_all(
        gen::integer(0, 100).mixed_with(0.5, gen::integer(low, high)), [](int i) {
          classify("last", i == 100);
          return true;
        }));
  };
  EXPECT_GT(with_share_from(100, 120).counts.classes.at("last"), 220);
  EXPECT_TRUE(is(with_share_from(101, 120), Verdict::kUndecided, "mixed_with()"));
}

TEST(Generators, GraphsShrinkToTheSmallestWitness) {
  for (int seed = 1; seed <= 5; ++seed) {
    const Result result =
        checked(some_claim().for_all(gen::connected_graph(),
                                     [](const Graph& g) { return clique_number(g) < 4; }),
                seed);
    EXPECT_EQ(argument<Graph>(result, 0), complete_graph(4));
  }
}

}  // namespace
}  // namespace lemmacheck
