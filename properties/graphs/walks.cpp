#include <lemmacheck.hpp>

using namespace lemmacheck;

// The entry (u, v) of Aᵏ counts the walks of length k, and a shortest walk is a path.
CLAIM(distances_count_walks,
      "The distance from u to v is the least k for which Aᵏ is positive at (u, v)")
    .source("Algebraic graph theory")
    .cases(600)
    .named({"G", "u", "v"})
    .for_all(gen::same_size(gen::connected_graph({1, 22}), gen::index(), gen::index()),
             [](const Graph& g, int u, int v) {
               const Matrix a = adjacency_matrix(g);
               Vector walks = Vector::indicator(g.order(), {u});
               int k = 0;
               for (; !certainly(walks[v] > 0); ++k) walks = a * walks;
               return distance_matrix(g)(u, v) == k && k <= diameter(g);
             });
