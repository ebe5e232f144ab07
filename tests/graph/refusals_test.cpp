#include "contracts.hpp"

namespace lemmacheck {
namespace {

RC_GTEST_PROP(Refusals, OfVerticesSizesAndSetsThatDoNotFitTheGraph, ()) {
  const Graph g = *gen::graph({1, 4});
  const int n = g.order(), u = *gen::integer(-1, 5), v = *gen::integer(-1, 5);
  Random random(0);
  const bool no_u = is_outside(u, 0, n - 1), no_v = is_outside(v, 0, n - 1);
  const bool is_split = connected_components(g).size() > 1, is_incomplete = g != complete_graph(n);
  const VertexSet all = outside({}, n);
  refused_iff(u < 0, "from 0 to", [&] { return Graph(u); });
  refused_iff(no_u, "no vertex", [&] { is_clique(g, {0, u}); });
  refused_iff(true, "no vertex", [&] { is_clique(g, {0, 64 + n}); });
  refused_iff(u == v || no_u || no_v, u == v ? "loop" : "no vertex",
              [&] { Graph(g).add_edge(u, v); });
  refused_iff(is_split, "connected", [&] { diameter(g); });
  refused_iff(is_split, "connected", [&] { distance_matrix(g); });
  refused_iff(is_split, "connected", [&] { distance_spectrum(g); });
  refused_iff(is_outside(u, 0, n), "cannot plant", [&] { planted_clique(n, u, random); });
  refused_iff(is_outside(u, 0, 4), "probability", [&] { random_graph(n, u / 4.0, random); });
  refused_iff(is_incomplete, "not a clique", [&] { attacked(g, all, Adversary::kNone, random); });
  refused_iff(is_incomplete, "needs a clique", [&] { dual_certificate(g, all); });
}

TEST(Refusals, BeginJustBeyondTheStatedLimits) {
  const auto ignore = [](const VertexSet&) {};
  EXPECT_NO_THROW(for_each_subset(20, ignore));
  EXPECT_THROW(for_each_subset(21, ignore), GaveUp);
  EXPECT_EQ(chromatic_number(complete_graph(63)), 63);
  EXPECT_THROW(chromatic_number(complete_graph(64)), GaveUp);
  EXPECT_EQ(chromatic_number(Graph(2000)), 1);
  EXPECT_THROW(chromatic_number(Graph(2001)), GaveUp);
  EXPECT_THROW(adjacency_matrix(Graph(kMaxDenseOrder + 1)), GaveUp);
  EXPECT_THROW(laplacian_matrix(Graph(kMaxDenseOrder + 1)), GaveUp);
}

// A search that is cut short must not pass off its best so far as the answer.
RC_GTEST_PROP(Refusals, TakeThePlaceOfAWrongAnswerAtAnyLimitOfBranches, ()) {
  const Graph g = *gen::graph({1, 14});
  const int limit = *gen::integer(1, 40);
  try {
    RC_ASSERT(std::ssize(maximum_clique(g, limit)) == clique_number(g));
    RC_ASSERT(chromatic_number(g, limit) == chromatic_number(g));
  } catch (const GaveUp& error) {
    RC_ASSERT(std::string(error.what()).find("too large") != std::string::npos);
  }
}

TEST(Refusals, FollowTheCallersLimitOfBranches) {
  EXPECT_THROW(maximum_clique(paley_graph(101), 3), GaveUp);
  EXPECT_THROW(chromatic_number(kneser_graph(7, 2), 3), GaveUp);
}

}  // namespace
}  // namespace lemmacheck
