#include "parts.hpp"

using namespace lemmacheck;

namespace {

Graph join(const Graph& a, const Graph& b) {
  return complement(disjoint_union(complement(a), complement(b)));
}

// A pentagon needs the interior-point method, and no rule takes it apart.
Generator<Graph> part() { return gen::graph({1, 8}).mixed_with(0.5, odd_cycles(7)); }

}  // namespace

CLAIM(theta_of_unions_and_joins,
      "θ of a disjoint union is the sum and of a join the maximum, in as many steps as the parts "
      "take")
    .source("Knuth, The sandwich theorem")
    .cases(300)
    .named({"G", "H", "is_union"})
    .for_all(part(), part(), gen::one_of({false, true}),
             [](const Graph& g, const Graph& h, bool is_union) {
               const Graph whole = is_union ? disjoint_union(g, h) : join(g, h);
               const ThetaSummary first = solve_theta(g), second = solve_theta(h);
               const Interval expected =
                   is_union ? first.value + second.value : max(first.value, second.value);
               Interval narrowest = Interval::between(1, whole.order());
               bool narrows = true;
               const auto watch = [&](const Interval& value) {
                 narrows = narrows && meet(value, expected) && value.lower() >= narrowest.lower() &&
                           value.upper() <= narrowest.upper();
                 narrowest = value;
                 return true;
               };
               const sdp::ThetaPair pair =
                   sdp::solve_by_reduction(whole, {.keep_going = watch}).pair;
               return pair.value() == expected && pair.is_within(1e-6) && narrows &&
                      proves_its_bounds(pair, whole, 1e-13) &&
                      solve_theta(whole).iterations == first.iterations + second.iterations;
             });

CLAIM(theta_of_dominating_vertices,
      "A vertex that is adjacent to v and to all its neighbours leaves θ unchanged, and gets no "
      "weight in X")
    .source("The contract of solve_by_reduction")
    .cases(200)
    .named({"G", "added", "seed"})
    .for_all(part(), gen::integer(1, 140), gen::seed(),
             [](const Graph& g, int added, std::uint64_t seed) {
               Random random(seed);
               const int n = g.order() + added;
               Graph grown = disjoint_union(g, Graph(added));
               for (int u = g.order(); u < n; ++u) {
                 const int v = random.below(u);
                 for (const int w : grown.neighbours(v)) grown.add_edge(u, w);
                 grown.add_edge(u, v);
                 grown.add_edge(u, random.below(u));
               }
               grown = induced_subgraph(grown, random.permutation(n));
               const sdp::ThetaPair pair = sdp::solve_by_reduction(grown, {}).pair;
               return pair.value() == theta(g) &&
                      (pair.primal.diagonal().array() > 0).count() <= g.order() &&
                      (n > 24 || certainly(pair.is_within(1e-6) &&
                                           possibly(proves_its_bounds(pair, grown, 1e-13))));
             });

CLAIM(chordal_graphs_dissolve, "The rules alone give θ = α for a forest, and for its line graph")
    .source("The contract of solve_by_reduction")
    .cases(200)
    .for_all(gen::tree({2, 140}), gen::one_of({false, true}), [](const Graph& tree, bool of_lines) {
      const std::vector<Edge> edges = tree.edges();
      Graph lines(tree.order() - 1);
      for (int e = 0; e < lines.order(); ++e) {
        for (int f = 0; f < e; ++f) {
          const auto [u, v] = edges[f];
          lines.set_edge(e, f,
                         std::ranges::count(std::array{u, v}, edges[e].first) +
                                 std::ranges::count(std::array{u, v}, edges[e].second) >
                             0);
        }
      }
      const int alpha = of_lines ? matching_number(tree) : tree.order() - matching_number(tree);
      const ThetaSummary summary = solve_theta(
          of_lines ? lines : tree, {.keep_going = [](const Interval&) { return false; }});
      return summary.converged && summary.value.lower() == alpha;
    });

CLAIM(progress_over_parts,
      "On a union of c odd cycles the first bounds reported are c and n, and the smallest cycle "
      "goes first")
    .source("The contract of solve_by_reduction")
    .cases(100)
    .named({"halves"})
    .for_all(gen::integer_vector(2, 5, {1, 4}), [](const Vector& halves) {
      Graph graph;
      for (const double half : halves.midpoint())
        graph = disjoint_union(graph, cycle_graph(2 * static_cast<int>(half) + 1));
      std::vector<Interval> seen;
      const auto watch = [&](const Interval& value) {
        seen.push_back(value);
        return true;
      };
      const bool is_proved = sdp::solve_by_reduction(graph, {.keep_going = watch}).proved;
      // By the second report, the local search has found the first cycle's α.
      return seen.at(0).lower() == halves.size() && seen.at(0).upper() == graph.order() &&
             seen.at(1).lower() == halves.size() - 1 + halves.midpoint().minCoeff() &&
             is_proved == (halves.size() == 1) && theta(Graph(graph.order())).is_exact();
    });

CLAIM(bounds_add_outwards,
      "The bounds of a union are the sums of its parts' bounds, rounded outwards")
    .source("The contract of solve_by_reduction")
    .cases(40)
    .for_all(gen::integer(2, 9), gen::integer(2, 9), [](int a, int b) {
      const Graph g = cycle_graph(2 * a + 1), h = cycle_graph(2 * b + 1);
      const auto bounds = [](const Graph& graph) {
        return sdp::solve_by_reduction(graph, {}).pair.value();
      };
      const Interval whole = bounds(disjoint_union(g, h)), parts = bounds(g) + bounds(h);
      return whole.lower() == parts.lower() && whole.upper() == parts.upper();
    });

CLAIM(a_leaf_dissolves_a_cycle,
      "Whatever its label, one leaf lets the reductions alone solve an odd cycle")
    .source("The contract of solve_by_reduction")
    .cases(300)
    .named({"half", "leaf"})
    .for_all(gen::integer(2, 8), gen::integer(0, 5), [](int half, int leaf) {
      const int n = 2 * half + 1;
      const VertexSet cycle = outside({leaf}, n + 1);
      Graph graph(n + 1, {{leaf, cycle[2]}});
      for (int i = 0; i < n; ++i) graph.add_edge(cycle[i], cycle[(i + 1) % n]);
      return solve_theta(graph, {.keep_going = [](const Interval&) { return false; }}).value ==
             half + 1;
    });
