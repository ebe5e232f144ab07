#include <lemmacheck.hpp>

using namespace lemmacheck;

// A row of more than 64 vertices spans several words, which small graphs never show.
namespace {

bool has_edges_where(const Graph& graph, int order, const std::function<bool(int, int)>& is_edge) {
  Graph expected(order);
  for (int v = 0; v < order; ++v) {
    for (int u = 0; u < v; ++u) expected.set_edge(u, v, is_edge(u, v));
  }
  return graph == expected;
}

// G with its vertices scattered among isolated ones.
Graph scattered(const Graph& graph, int order, Random& random) {
  return induced_subgraph(disjoint_union(graph, Graph(order - graph.order())),
                          random.permutation(order));
}

}  // namespace

CLAIM(graph_operations, "Each operation on a graph gives the edges of its definition")
    .source("The contract of Graph")
    .cases(200)
    .named({"G", "S", "T", "v"})
    .for_all(gen::same_size(gen::graph({1, 140}), gen::subset(), gen::subset(), gen::index()),
             [](const Graph& g, const VertexSet& s, const VertexSet& t, int vertex) {
               const int n = g.order();
               const auto in = [](const VertexSet& set, int v) {
                 return std::ranges::binary_search(set, v);
               };
               const auto skip = [&](int v) { return v < vertex ? v : v + 1; };
               Graph joined = g, cut = g;
               add_clique(joined, s);
               remove_edges_between(cut, s, t);
               VertexSet neighbours;
               for (int u = 0; u < n; ++u) {
                 if (g.has_edge(u, vertex)) neighbours.push_back(u);
               }
               return has_edges_where(complement(g), n,
                                      [&](int u, int v) { return !g.has_edge(u, v); }) &&
                      has_edges_where(without_vertex(g, vertex), n - 1,
                                      [&](int u, int v) { return g.has_edge(skip(u), skip(v)); }) &&
                      has_edges_where(disjoint_union(g, g), 2 * n,
                                      [&](int u, int v) {
                                        return u / n == v / n && g.has_edge(u % n, v % n);
                                      }) &&
                      has_edges_where(joined, n,
                                      [&](int u, int v) {
                                        return g.has_edge(u, v) || (in(s, u) && in(s, v));
                                      }) &&
                      has_edges_where(cut, n,
                                      [&](int u, int v) {
                                        return g.has_edge(u, v) && !(in(s, u) && in(t, v)) &&
                                               !(in(s, v) && in(t, u));
                                      }) &&
                      is_clique(g, s) == (joined == g) && is_clique(joined, s) &&
                      g.neighbours(vertex) == neighbours &&
                      std::ssize(g.edges()) == g.edge_count() &&
                      std::ranges::is_sorted(g.edges()) &&
                      std::ranges::all_of(g.edges(),
                                          [](const Edge& e) { return e.first < e.second; });
             });

CLAIM(isolated_vertices_change_little,
      "Relabelling and adding isolated vertices keep ω, χ, ν and the girth, and add components")
    .source("The contract of the graph invariants")
    .cases(500)
    .for_all(gen::graph({1, 14}), gen::integer(14, 200), gen::seed(),
             [](const Graph& g, int order, std::uint64_t seed) {
               Random random(seed);
               const Graph h = scattered(g, order, random);
               const VertexSet clique = maximum_clique(h);
               const std::vector<VertexSet> parts = connected_components(h);
               return is_clique(h, clique) && std::ranges::is_sorted(clique) &&
                      std::ssize(clique) == clique_number(g) &&
                      chromatic_number(h) == chromatic_number(g) &&
                      matching_number(h) == matching_number(g) && girth(h) == girth(g) &&
                      is_bipartite(h) == (chromatic_number(g) <= 2) &&
                      parts.size() == connected_components(g).size() + order - g.order() &&
                      std::ranges::all_of(parts, std::ranges::is_sorted);
             });

CLAIM(twins_by_definition, "Two vertices are in one class just if swapping them is an automorphism")
    .source("The contract of twin_classes")
    .cases(300)
    .for_all(gen::graph({1, 20}), gen::integer(20, 140), gen::seed(),
             [](const Graph& g, int order, std::uint64_t seed) {
               Random random(seed);
               const Graph h = complement(scattered(g, order, random));
               std::vector<int> class_of(order, -1);
               for (const VertexSet& twins : twin_classes(h)) {
                 for (const int v : twins) class_of[v] = twins.front();
               }
               const auto agree = [&](int u, int v) {
                 std::vector<int> swapped = outside({}, order);
                 std::swap(swapped[u], swapped[v]);
                 return (class_of[u] == class_of[v]) == (induced_subgraph(h, swapped) == h);
               };
               const int v =
                   std::ranges::min(outside({}, order), {}, [&](int u) { return h.degree(u); });
               return for_each_index(12, [&](int) { return agree(v, random.below(order)); }) &&
                      class_of[class_of[v]] == class_of[v];
             });

CLAIM(circulants_by_definition, "In a circulant, u and v are adjacent just if u − v ≡ ± a step")
    .source("The contract of circulant_graph")
    .cases(300)
    .for_all(gen::integer(1, 70), gen::integer(-150, 150), [](int n, int step) {
      return has_edges_where(circulant_graph(n, {step}), n, [&](int u, int v) {
        return (v - u + step) % n == 0 || (v - u - step) % n == 0;
      });
    });

CLAIM(sampled_graphs_are_simple,
      "At any size G(n, 0) is empty, G(n, 1) complete, and G(n, p) symmetric and without loops")
    .source("The contract of random_graph")
    .cases(24)
    .for_all(gen::integer(0, 1200), gen::probability(), gen::seed(),
             [](int n, double p, std::uint64_t seed) {
               Random random(seed);
               const Graph g = random_graph(n, p, random);
               return random_graph(n, 0, random) == Graph(n) &&
                      random_graph(n, 1, random) == complete_graph(n) && g == Graph(n, g.edges());
             });

CLAIM(the_graph_without_vertices, "With no vertex, each count is 0 and the graph is not connected")
    .source("The contract of the graph invariants")
    .for_all([] {
      const Graph none;
      return min_degree(none) == 0 && max_degree(none) == 0 && clique_number(none) == 0 &&
             chromatic_number(none) == 0 && integer_program_value(none) == 0 &&
             !is_connected(none) && adjacency_spectrum(none).size() == 0 &&
             adjacency_product(none, {}).size() == 0;
    });

CLAIM(subsets_are_listed_once, "All 2ⁿ subsets are visited once, the empty one first")
    .source("The contract of for_each_subset")
    .cases(30)
    .for_all(gen::integer(0, 9), [](int n) {
      std::vector<VertexSet> seen;
      for_each_subset(n, [&](const VertexSet& set) { seen.push_back(set); });
      const bool starts_empty = !seen.empty() && seen.front().empty();
      std::ranges::sort(seen);
      return starts_empty && std::ssize(seen) == 1 << n &&
             std::ranges::adjacent_find(seen) == seen.end();
    });
