#include <lemmacheck.hpp>

using namespace lemmacheck;

// xᵀLx = Σ (xᵤ − xᵥ)² over the edges, which is 0 just if x is constant on each component.
CLAIM(laplacian_kernel, "The nullity of L = D − A is the number of components")
    .source("Spectral graph theory")
    .cases(1000)
    .for_all(gen::graph({1, 40}), [](const Graph& g) {
      return inertia(laplacian_matrix(g)).zero == std::ssize(connected_components(g));
    });

// xᵀQx = Σ (xᵤ + xᵥ)², which is 0 just if x changes its sign along each edge.
CLAIM(signless_laplacian_kernel, "The nullity of Q = D + A is the number of bipartite components")
    .source("Spectral graph theory")
    .cases(1000)
    .for_all(gen::graph({1, 40}), [](const Graph& g) {
      const auto bipartite = std::ranges::count_if(
          connected_components(g),
          [&](const VertexSet& part) { return is_bipartite(induced_subgraph(g, part)); });
      return inertia(signless_laplacian_matrix(g)).zero == bipartite;
    });

CLAIM(normalized_laplacian_kernel,
      "The roots of the degrees form a vector in the kernel of the normalised Laplacian")
    .source("Spectral graph theory")
    .cases(1000)
    .for_all(gen::graph({1, 40}), [](const Graph& g) {
      const Matrix identity = Matrix::identity(g.order());
      const Vector roots =
          Vector::from_entries(g.order(), [&](int v) { return sqrt(Interval(g.degree(v))); });
      return (identity - normalized_laplacian_matrix(g)) * roots == roots;
    });
