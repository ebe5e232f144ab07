#include <lemmacheck.hpp>

using namespace lemmacheck;

// True statements whose verdict hangs on ties.

CLAIM(bipartite_iff_symmetric, "Connected: λₙ = −λ₁ exactly if the graph is bipartite")
    .cases(2000)
    .for_all(gen::connected_graph(), [](const Graph& g) {
      const Spectrum lambda = adjacency_spectrum(g);
      return certainly(lambda.smallest() == -lambda.largest()) == is_bipartite(g);
    });

CLAIM(normalised_two, "Connected, n ≥ 2: the normalised Laplacian has λ₁ < 2 just if not bipartite")
    .cases(2000)
    .for_all(gen::connected_graph({2}), [](const Graph& g) {
      return certainly(spectrum(normalized_laplacian_matrix(g)).largest() < 2) != is_bipartite(g);
    });

CLAIM(kernel_counts_components, "The Laplacian has a zero eigenvalue for each component")
    .cases(2000)
    .for_all(gen::graph(), [](const Graph& g) {
      const Spectrum mu = laplacian_spectrum(g);
      return count_indices(g.order(), [&](int i) { return mu[i] == 0; }) ==
             connected_components(g).size();
    });

CLAIM(deleting_an_edge, "Deleting an edge of a connected graph lowers λ₁")
    .cases(2000)
    .for_all(gen::connected_graph({2}), [](const Graph& g) {
      const std::vector<Edge> first = {g.edges().front()};
      return adjacency_spectrum(without_edges(g, first)).largest() <
             adjacency_spectrum(g).largest();
    });

CLAIM(hoffman_colouring, "χ ≥ ⌈1 − λ₁/λₙ⌉").cases(2000).for_all(gen::graph(), [](const Graph& g) {
  assume(g.edge_count() > 0);
  const Spectrum lambda = adjacency_spectrum(g);
  return chromatic_number(g) >= ceil(1 - lambda.largest() / lambda.smallest());
});

CLAIM(smith_below_two, "Connected and λ₁ < 2 implies a tree")
    .cases(1000)
    .for_all(gen::connected_graph(), [](const Graph& g) {
      assume(adjacency_spectrum(g).largest() < 2);
      return is_tree(g);
    });

CLAIM(paths_are_least_connected,
      "Connected, and no path: μₙ₋₁ > 2(1 − cos(π/n)), which paths attain")
    .cases(2000)
    .for_all(gen::connected_graph({2}), [](const Graph& g) {
      const Interval bound = 2 * (1 - cos(Interval::pi() / g.order()));
      const bool is_path = is_tree(g) && max_degree(g) <= 2;
      return certainly(laplacian_spectrum(g).nth(g.order() - 1) > bound) != is_path;
    });

CLAIM(perron_vector_is_constant, "Connected: the Perron vector is constant just if regular")
    .cases(1000)
    .for_all(gen::connected_graph(), [](const Graph& g) {
      const Vector x = top_eigenvector(adjacency_matrix(g));
      return certainly(for_each_index(g.order(), [&](int v) { return x[v] == x[0]; })) ==
             is_regular(g);
    });

CLAIM(matrix_tree_theorem, "n times the number of spanning trees is μ₁⋯μₙ₋₁")
    .cases(1000)
    .for_all(gen::graph({2}), [](const Graph& g) {
      const Spectrum mu = laplacian_spectrum(g);
      Interval product = 1;
      for (int i = 1; i < g.order(); ++i) product *= mu.nth(i);
      return g.order() * determinant(without_index(laplacian_matrix(g), 0)) == product;
    });

CLAIM(eigenvalues_sum_to_zero, "Σ λᵢ = 0").cases(1000).for_all(gen::graph(), [](const Graph& g) {
  return sum(adjacency_spectrum(g)) == 0;
});

CLAIM(theta_minus_alpha, "θ − α ≥ 0").cases(300).for_all(gen::graph(), [](const Graph& g) {
  return theta(g) - independence_number(g) >= 0;
});

CLAIM(girth_and_diameter, "A connected graph is a tree, or has girth at most 2D + 1")
    .cases(2000)
    .for_all(gen::connected_graph(), [](const Graph& g) {
      return girth(g) + 1 >= 4 && (is_tree(g) || Interval(girth(g)) <= 2 * diameter(g) + 1);
    });

CLAIM(colourings_of_complements, "χ(G)·χ(complement) ≥ n, so one of them is at least ⌈√n⌉")
    .cases(1000)
    .for_all(gen::graph(), [](const Graph& g) {
      return max(chromatic_number(g), chromatic_number(complement(g))) >=
             ceil(sqrt(Interval(g.order())));
    });

CLAIM(rank_of_powers, "A symmetric matrix has the rank of its ninth power")
    .cases(300)
    .for_all(gen::graph({1, 12}), [](const Graph& g) {
      const Matrix a = adjacency_matrix(g);
      return exact_rank(pow(a, 9) / 3) == exact_rank(a);
    });

CLAIM(energy_bound, "The energy is at least 2√m, and more if the graph has an odd cycle")
    .cases(2000)
    .for_all(gen::graph(), [](const Graph& g) {
      const Spectrum lambda = adjacency_spectrum(g);
      Interval energy;
      for (int i = 0; i < g.order(); ++i) energy += abs(lambda[i]);
      const Interval bound = 2 * sqrt(Interval(g.edge_count()));
      return energy >= bound && (is_bipartite(g) || energy > bound);
    });

CLAIM(randic_sum, "Σ (1/d_u + 1/d_v) over the edges, summed in doubles, is n")
    .cases(2000)
    .for_all(gen::connected_graph({2}), [](const Graph& g) {
      double total = 0;
      for (const auto& [u, v] : g.edges()) total += 1.0 / g.degree(u) + 1.0 / g.degree(v);
      return Interval(g.order()) == total;
    });
