#include "refusal.hpp"

using namespace lemmacheck;

CLAIM(graph_arguments,
      "A function refuses just the vertices, sizes and sets that do not fit the graph")
    .source("The contract of Graph")
    .cases(2000)
    .named({"G", "u", "v"})
    .for_all(gen::graph({1, 4}), gen::integer(-1, 5), gen::integer(-1, 5),
             [](const Graph& g, int u, int v) {
               const int n = g.order();
               Random random(0);
               const bool no_u = is_outside(u, 0, n - 1), no_v = is_outside(v, 0, n - 1);
               const bool is_split = connected_components(g).size() > 1;
               const VertexSet all = outside({}, n);
               const bool is_incomplete = g != complete_graph(n);
               return refused_iff(u < 0, "from 0 to", [&] { return Graph(u); }) &&
                      refused_iff(no_u, "no vertex", [&] { is_clique(g, {0, u}); }) &&
                      refused_iff(true, "no vertex", [&] { is_clique(g, {0, 64 + n}); }) &&
                      refused_iff(u == v || no_u || no_v, u == v ? "loop" : "no vertex",
                                  [&] { Graph(g).add_edge(u, v); }) &&
                      refused_iff(is_split, "connected", [&] { diameter(g); }) &&
                      refused_iff(is_split, "connected", [&] { distance_matrix(g); }) &&
                      refused_iff(is_split, "connected", [&] { distance_spectrum(g); }) &&
                      refused_iff(is_outside(u, 0, n), "cannot plant",
                                  [&] { planted_clique(n, u, random); }) &&
                      refused_iff(is_outside(u, 0, 4), "probability",
                                  [&] { random_graph(n, u / 4.0, random); }) &&
                      refused_iff(is_incomplete, "not a clique",
                                  [&] { attacked(g, all, Adversary::kNone, random); }) &&
                      refused_iff(is_incomplete, "needs a clique",
                                  [&] { dual_certificate(g, all); }) &&
                      refused_iff(true, "needs a clique", [&] { dual_certificate(g, {}); });
             });

CLAIM(recovery_arguments,
      "Each step of a recovery refuses just the sizes and numbers that do not fit")
    .source("The contract of spectral_recovery and sdp_recovery")
    .cases(1500)
    .named({"G", "k", "length", "kind_of_entry"})
    .for_all(gen::graph({1, 4}), gen::integer(-1, 9), gen::integer(1, 4), gen::integer(0, 2),
             [](const Graph& g, int k, int length, int kind) {
               const int n = g.order();
               const bool bad_k = is_outside(k, 1, n);
               const Vector x = Vector::ones(length);
               const Matrix identity = Matrix::identity(n);
               const Eigen::MatrixXd odd =
                   Eigen::MatrixXd::Constant(n, length, finite_or_not(kind, 1));
               return refused_iff(bad_k, "clique size", [&] { spectral_recovery(g, k); }) &&
                      refused_iff(bad_k, "clique size", [&] { sdp_recovery(g, k); }) &&
                      refused_iff(true, "clique size", [&] { sdp_recovery(Graph(), k); }) &&
                      refused_iff(bad_k, "clique size",
                                  [&] { round_by_eigenvector(identity, k); }) &&
                      refused_iff(length != n || kind > 0, "square matrix of finite",
                                  [&] { round_by_eigenvector(Matrix(odd), 1); }) &&
                      refused_iff(length != n || k < 0, "needs a normal",
                                  [&] { round_by_hyperplane(identity, 1, x, k / 2.0); }) &&
                      refused_iff(is_outside(k, 0, length), "cannot take",
                                  [&] { largest_entries(x.midpoint(), k); }) &&
                      refused_iff(kind == 2, "NaN", [&] { largest_entries(odd.col(0), 1); }) &&
                      refused_iff(length != n, "does not fit",
                                  [&] { adjacency_product(g, x.midpoint()); }) &&
                      refused_iff(is_outside(k, 1, kFullDigits), "digits",
                                  [&] { adjacency_product(g, odd.col(0), k); });
             });

CLAIM(exact_methods_have_limits,
      "Subsets are listed up to 20 vertices, and colourings found up to 63 colours and 2,000 "
      "vertices")
    .source("The contract of for_each_subset and chromatic_number")
    .cases(4)
    .search_cases(0)
    .must_reach("within")
    .must_reach("beyond")
    .for_all(gen::integer(0, 1), [](int excess) {
      const bool is_beyond = excess > 0;
      classify(is_beyond ? "beyond" : "within", true);
      return refused_iff(is_beyond, "at most 20",
                         [&] { for_each_subset(20 + excess, [](const VertexSet&) {}); }) &&
             refused_iff(is_beyond, "too large",
                         [&] { chromatic_number(complete_graph(63 + excess)); }) &&
             refused_iff(is_beyond, "too large", [&] { chromatic_number(Graph(2000 + excess)); }) &&
             refused_iff(true, "limited to", [] { adjacency_matrix(Graph(kMaxDenseOrder + 1)); }) &&
             refused_iff(true, "limited to", [] { laplacian_matrix(Graph(kMaxDenseOrder + 1)); }) &&
             refused_iff(true, is_beyond ? "vertices" : "tolerance",
                         [&] { solve_theta(Graph(kMaxThetaOrder + excess), {.tolerance = 0}); }) &&
             refused_iff(true, "from 0 to", [] { return Graph(Graph::kMaxOrder + 1); });
    });

// Colouring a cycle forces every choice, so each number of colours takes one pass.
CLAIM(branches_of_exact_methods,
      "A maximum clique of Kₙ takes n + 1 branches, one of the empty graph 2, and the colouring of "
      "an odd cycle 2n")
    .source("The contract of maximum_clique and chromatic_number")
    .cases(200)
    .named({"half", "shortfall"})
    .for_all(gen::integer(2, 12), gen::integer(0, 1), [](int half, int shortfall) {
      const int n = 2 * half + 1;
      const auto needs = [&](int branches, const std::function<void(int)>& search) {
        return refused_iff(shortfall > 0, "too large", [&] { search(branches - shortfall); });
      };
      return needs(n + 1, [&](int limit) { maximum_clique(complete_graph(n), limit); }) &&
             needs(2, [&](int limit) { maximum_clique(Graph(n), limit); }) &&
             needs(2 * n, [&](int limit) { chromatic_number(cycle_graph(n), limit); });
    });
