#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(koenig, "In a bipartite graph, α + ν = n")
    .source("The theorems of Kőnig and Gallai")
    .cases(2000)
    .for_all(gen::bipartite_graph({1, 24}), [](const Graph& g) {
      return independence_number(g) + matching_number(g) == g.order();
    });

CLAIM(spectra_of_a_graph,
      "The Laplacian's kernel counts components, the signless one's the bipartite ones, and traces "
      "count degrees")
    .source("Spectral graph theory")
    .cases(1000)
    .for_all(gen::graph({1, 40}), [](const Graph& g) {
      int bipartite = 0;
      const std::vector<VertexSet> components = connected_components(g);
      for (const VertexSet& part : components)
        bipartite += is_bipartite(induced_subgraph(g, part)) ? 1 : 0;
      const Matrix a = adjacency_matrix(g), l = laplacian_matrix(g),
                   q = signless_laplacian_matrix(g);
      const std::vector<int> d = degrees(g), sums = neighbour_degree_sums(g);
      const Vector degree = a * Vector::ones(g.order());
      const Vector roots =
          Vector::from_entries(g.order(), [&](int v) { return sqrt(Interval(d[v])); });
      return inertia(l).zero == std::ssize(components) && inertia(q).zero == bipartite &&
             q - l == 2 * a && adjacency_spectrum(g) == spectrum(a) &&
             laplacian_spectrum(g) == spectrum(l) &&
             signless_laplacian_spectrum(g) == spectrum(q) &&
             trace(l) == g.order() * average_degree(g) &&
             a * degree == Vector::from_entries(g.order(), [&](int v) { return sums[v]; }) &&
             norm(normalized_laplacian_matrix(g) * roots) == 0 &&
             min_degree(g) == degree.midpoint().minCoeff() &&
             max_degree(g) == degree.midpoint().maxCoeff() &&
             is_regular(g) == (degree.midpoint().array() == d[0]).all();
    });

CLAIM(distances_count_walks,
      "The distance from u to v is the least power of I + A that is positive there")
    .source("The contract of distance_matrix")
    .cases(600)
    .for_all(gen::connected_graph({1, 22}), [](const Graph& g) {
      const int n = g.order();
      const Eigen::MatrixXd step = (Matrix::identity(n) + adjacency_matrix(g)).midpoint();
      Matrix reached = Matrix::identity(n), distances = Matrix::zero(n);
      int steps = 0;
      for (; !certainly(reached == Matrix::ones(n)); ++steps) {
        distances = distances + Matrix::ones(n) - reached;
        reached = Matrix((reached * Matrix(step)).midpoint().cwiseMin(1));
      }
      const std::vector<int> sums = transmissions(g);
      return distance_matrix(g) == distances && diameter(g) == steps &&
             distance_spectrum(g) == spectrum(distances) &&
             distances * Vector::ones(n) == Vector::from_entries(n, [&](int v) { return sums[v]; });
    });

CLAIM(girth_by_edges, "A shortest cycle is an edge and a shortest path between its ends without it")
    .source("The contract of girth")
    .cases(1000)
    .for_all(gen::graph({1, 14}).mixed_with(0.5, gen::graph_in({.min_girth = 5})),
             [](const Graph& g) {
               int shortest_path = kInfiniteLength - 1;
               for (const Edge& edge : g.edges()) {
                 shortest_path = std::min(
                     shortest_path,
                     distances_from(without_edges(g, {&edge, 1}), edge.first)[edge.second]);
               }
               return girth(g) == shortest_path + 1 &&
                      is_tree(g) == (is_connected(g) && girth(g) == kInfiniteLength);
             });

CLAIM(spectra_of_families,
      "Pₙ, Cₙ and K(a, b) have λ₁ = 2cos(π/(n + 1)), λ₂ = 2cos(2π/n) and λ₁ = √(ab)")
    .source("Spectral graph theory")
    .cases(200)
    .for_all(gen::integer(3, 70), gen::integer(1, 9), [](int n, int k) {
      const Interval pi = Interval::pi();
      return adjacency_spectrum(path_graph(n)).largest() == 2 * cos(pi / (n + 1)) &&
             adjacency_spectrum(cycle_graph(n)).nth(2) == 2 * cos(2 * pi / n) &&
             adjacency_spectrum(complete_multipartite_graph({n, k})).largest() ==
                 sqrt(Interval(n * k));
    });

CLAIM(sandwich,
      "ω(G) ≤ θ(complement of G) ≤ χ(G), and χ(G) is 1 more than the least χ(G − S) over "
      "independent sets S")
    .source("Lovász's sandwich theorem")
    .cases(400)
    .for_all(gen::graph({1, 9}), [](const Graph& g) {
      const Graph opposite = complement(g);
      int rest = g.order();
      for_each_subset(g.order(), [&](const VertexSet& set) {
        if (is_clique(opposite, set))
          rest = std::min(rest, chromatic_number(induced_subgraph(g, outside(set, g.order()))));
      });
      const Interval middle = theta(opposite);
      return clique_number(g) <= middle && middle <= chromatic_number(g) &&
             chromatic_number(g) == 1 + rest;
    });
