#include "contracts.hpp"
#include "sdp/support.hpp"

// On generated graphs, every answer of solve_theta() comes with an X and an M that show it.

namespace lemmacheck {
namespace {

void assert_certified(const Graph& graph, const ThetaSummary& summary) {
  RC_ASSERT(flaw_of_certificates(graph, summary) == std::string());
}

// Dense clusters with few edges between them have degenerate optima, the solver's hardest case.
Graph clustered_graph(int largest) {
  const int n = *gen::integer(5, largest), clusters = *gen::integer(1, 4);
  const double inside = *gen::real(0.1, 0.9), between = *gen::log_real(0.02, 0.7);
  Random random(*gen::seed());
  return graph_where(n, [&](int u, int v) {
    return random.coin(u % clusters == v % clusters ? inside : between);
  });
}

Graph graph_to_solve() { return any_bool() ? clustered_graph(44) : *gen::graph({5, 44}); }

// No rule takes an odd cycle apart.
Graph any_part() { return any_bool() ? cycle(*gen::one_of({5, 7})) : *gen::graph({1, 8}); }

RC_GTEST_PROP(SolveTheta, ReachesAnyRelativeWidthDownToSevenDigits, ()) {
  const Graph graph = graph_to_solve();
  const double tolerance = *gen::log_real(1e-7, 1e-3);
  const ThetaSummary summary = solve_theta(graph, {.tolerance = tolerance});
  assert_certified(graph, summary);
  RC_ASSERT(summary.converged && summary.value.width() <= tolerance * summary.value.upper());
}

RC_GTEST_PROP(SolveTheta, StoppedAtAnyMomentSaysWhetherItsBoundsAreApart, ()) {
  const Graph graph = graph_to_solve();
  const int limit = *gen::integer(0, 8);
  int polls = *gen::integer(0, 80);
  const ThetaSummary summary = solve_theta(
      graph,
      {.max_iterations = limit, .keep_going = [&](const Interval&) { return --polls >= 0; }});
  assert_certified(graph, summary);
  RC_ASSERT(summary.iterations <= limit && polls >= -1);
  RC_ASSERT(summary.converged == (summary.value.width() <= 1e-6 * summary.value.upper()));
}

// These never get to Newton's method, whose single precision need not repeat to the bit.
RC_GTEST_PROP(SolveTheta, IsUnchangedByBeingWatched, ()) {
  const Graph graph = clustered_graph(17);
  const Interval alone = theta(graph),
                 watched =
                     solve_theta(graph, {.keep_going = [](const Interval&) { return true; }}).value;
  RC_ASSERT(watched.lower() == alone.lower() && watched.upper() == alone.upper());
}

RC_GTEST_PROP(SolveTheta, ReportsTrueAndNarrowingBoundsOnUnionsAndJoins, (bool is_union)) {
  const Graph g = any_part(), h = any_part();
  const Graph whole =
      is_union ? disjoint_union(g, h) : complement(disjoint_union(complement(g), complement(h)));
  const Interval expected = is_union ? theta(g) + theta(h) : max(theta(g), theta(h));
  std::vector<Interval> reports = {Interval::between(1, whole.order())};
  const auto watch = [&](const Interval& value) {
    reports.push_back(value);
    return true;
  };
  const ThetaSummary summary = solve_theta(whole, {.keep_going = watch});
  assert_certified(whole, summary);
  RC_ASSERT(summary.converged && intersect(summary.value, expected));
  for (std::size_t i = 1; i < reports.size(); ++i) {
    RC_ASSERT(intersect(reports[i], expected));
    RC_ASSERT(reports[i - 1].lower() <= reports[i].lower() &&
              reports[i].upper() <= reports[i - 1].upper());
  }
}

RC_GTEST_PROP(SolveTheta, GivesNoWeightToAVertexThatDominatesAnother, ()) {
  const Graph g = any_part();
  Graph grown = disjoint_union(g, Graph(*gen::integer(1, 70)));
  Random random(*gen::seed());
  for (int u = g.order(); u < grown.order(); ++u) {
    const int v = random.below(u);
    for (const int w : grown.neighbours(v)) grown.add_edge(u, w);
    grown.add_edge(u, v);
    grown.add_edge(u, random.below(u));
  }
  grown = induced_subgraph(grown, random.permutation(grown.order()));
  const ThetaSummary summary = solve_theta(grown);
  assert_certified(grown, summary);
  RC_ASSERT(summary.converged && intersect(summary.value, theta(g)));
  RC_ASSERT((summary.primal.midpoint().diagonal().array() > 1e-9).count() <= g.order());
}

RC_GTEST_PROP(SolveTheta, DissolvesATreeByTheReductionsAlone, ()) {
  const Graph tree = *gen::tree({2, 140});
  const ThetaSummary summary =
      solve_theta(tree, {.keep_going = [](const Interval&) { return false; }});
  RC_ASSERT(summary.converged && summary.value.lower() == tree.order() - matching_number(tree));
}

}  // namespace
}  // namespace lemmacheck
