#include <lemmacheck.hpp>

using namespace lemmacheck;

// False only by a tie, or by less than doubles can see.

CLAIM(stanley_strict, "With an edge, λ₁ < (√(8m + 1) − 1)/2")
    .expect(Verdict::kRefuted)
    .for_all(gen::graph({6}), [](const Graph& g) {
      assume(g.edge_count() > 5);
      return adjacency_spectrum(g).largest() < (sqrt(Interval(8 * g.edge_count() + 1)) - 1) / 2;
    });

CLAIM(paths_strict, "A tree on n ≥ 9 vertices has λ₁ > 2cos(π/(n + 1))")
    .expect(Verdict::kRefuted)
    .for_all(gen::tree({9}), [](const Graph& g) {
      return adjacency_spectrum(g).largest() > 2 * cos(Interval::pi() / (g.order() + 1));
    });

CLAIM(large_stars_strict, "K(a, b) has λ₁ < √(ab) on hundreds of vertices")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(200, 900), gen::integer(2, 5), [](int a, int b) {
      return adjacency_spectrum(complete_multipartite_graph({a, b})).largest() <
             sqrt(Interval(a * b));
    });

CLAIM(normalised_below_two, "The normalised Laplacian of an irregular graph has λ₁ < 2")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph({7}), [](const Graph& g) {
      assume(!is_regular(g));
      return spectrum(normalized_laplacian_matrix(g)).largest() < 2;
    });

CLAIM(strict_interlacing, "Deleting a vertex of a connected graph lowers λ₂")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph({8}), [](const Graph& g) {
      assume(adjacency_spectrum(g).nth(2) > 1);
      return adjacency_spectrum(without_vertex(g, 0)).nth(2) < adjacency_spectrum(g).nth(2);
    });

CLAIM(perron_entries_differ,
      "In an irregular connected graph, two vertices differ in Perron weight")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph({6}), [](const Graph& g) {
      assume(!is_regular(g));
      const Vector x = top_eigenvector(adjacency_matrix(g));
      return x[0] != x[1];
    });

CLAIM(fiedler_has_no_zero, "A Fiedler vector of a tree has no zero")
    .expect(Verdict::kRefuted)
    .for_all(gen::tree({5}), [](const Graph& g) {
      const int n = g.order();
      const Eigensystem system(laplacian_matrix(g));
      assume(system.values().nth(n - 2) > system.values().nth(n - 1));
      const Vector x = system.nth_vector(n - 1);
      return for_each_index(n, [&](int v) { return x[v] != 0; });
    });

CLAIM(wilf_with_a_ceiling, "Connected, n ≥ 5: χ ≤ ⌈λ₁⌉")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph({5}), [](const Graph& g) {
      return chromatic_number(g) <= ceil(adjacency_spectrum(g).largest());
    });

CLAIM(line_graphs_strict, "A connected graph with λₙ ≥ −2 has λₙ > −2")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph(), [](const Graph& g) {
      const Interval least = adjacency_spectrum(g).smallest();
      return implies(least >= -2, least > -2);
    });

CLAIM(energy_strict, "With an edge, the energy exceeds 2√m")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph({6}), [](const Graph& g) {
      const Spectrum lambda = adjacency_spectrum(g);
      Interval energy;
      for (int i = 0; i < g.order(); ++i) energy += abs(lambda[i]);
      return energy > 2 * sqrt(Interval(g.edge_count()));
    });

CLAIM(hong_by_a_hair, "Connected, n ≥ 5: λ₁ ≤ √(2m − n + 1) − 10⁻¹⁰⁰")
    .expect(Verdict::kRefuted)
    .for_all(gen::connected_graph({5}), [](const Graph& g) {
      return adjacency_spectrum(g).largest() <=
             sqrt(Interval(2 * g.edge_count() - g.order() + 1)) - 1e-100;
    });

CLAIM(cayley_off_by_one, "Kₙ has nⁿ⁻² + 1 spanning trees")
    .expect(Verdict::kRefuted)
    .for_all(gen::integer(20, 40), [](int n) {
      return determinant(without_index(laplacian_matrix(complete_graph(n)), 0)) ==
             pow(Interval(n), n - 2) + 1;
    });

CLAIM(forests_have_cycles, "The girth is less than n + 1")
    .expect(Verdict::kRefuted)
    .for_all(gen::graph(), [](const Graph& g) { return girth(g) + 1 <= Interval(g.order() + 1); });

CLAIM(average_in_doubles, "The average degree, in doubles, is at most n/3.1")
    .expect(Verdict::kRefuted)
    .for_all(gen::graph({7}), [](const Graph& g) {
      return 2.0 * static_cast<double>(g.edge_count()) / g.order() <= g.order() / 3.1;
    });
