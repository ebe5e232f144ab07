#include <lemmacheck.hpp>

#include "../sdp/feasibility.hpp"
#include "hypotheses.hpp"

using namespace lemmacheck;

// Throughout, l is an outsider's number of neighbours in K. Its row has l ones and k − l free
// entries in K's columns, which must sum to zero.
CLAIM(certificate_eigenvector,
      "With −l/(k − l) in both off-diagonal blocks, M is dual feasible and M 1_K = k 1_K")
    .source("Planted Clique in Random Graph 2, section 5.4, repaired")
    .cases(2000)
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 40}), [](const Graph& graph, const VertexSet& clique) {
      const Matrix m = assume_certificate(graph, clique).matrix();
      const Vector indicator = Vector::indicator(graph.order(), clique);
      return is_dual_feasible(m, complement(graph)) && m * indicator == clique.size() * indicator;
    });

// The lecture derives −l/(k − l), and then writes −(k − l)/k into the matrix.
CLAIM(certificate_as_printed, "With −(k − l)/k in the off-diagonal blocks, M 1_K = k 1_K")
    .source("Planted Clique in Random Graph 2, section 5.4")
    .expect(Verdict::kRefuted)
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 40}), [](const Graph& graph, const VertexSet& clique) {
      const int n = graph.order();
      const Interval k = clique.size();
      const Matrix repaired = assume_certificate(graph, clique).matrix();
      const std::vector<int> l = neighbour_counts(graph, clique);
      const Matrix m = Matrix::from_entries(n, n, [&](int u, int v) {
        const bool u_inside = std::ranges::binary_search(clique, u);
        const bool is_free =
            u_inside != std::ranges::binary_search(clique, v) && !graph.has_edge(u, v);
        return is_free ? -(k - l[u_inside ? v : u]) / k : repaired(u, v);
      });
      note("M", m);
      const Vector indicator = Vector::indicator(n, clique);
      return m * indicator == k * indicator;
    });
