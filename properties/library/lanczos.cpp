#include <lemmacheck.hpp>

using namespace lemmacheck;

CLAIM(lanczos_agrees_with_dense,
      "The eigenpair of A − J/2 from the rows of bits is the top one, with the residual that it "
      "reports")
    .source("The contract of top_centred_eigenpair")
    .cases(200)
    .for_all(gen::graph({1, 256}), [](const Graph& g) {
      const Matrix m = adjacency_matrix(g) - Matrix::ones(g.order()) / 2;
      const auto [value, vector, residual] = top_centred_eigenpair(g);
      const Vector x = normalized(Vector(vector));
      const Interval allowed = 1e-4 * sqrt(Interval(g.order()));
      return centred_adjacency(g) == m && residual <= allowed &&
             norm(m * x - value * x) <= allowed && abs(spectrum(m).largest() - value) <= allowed;
    });

CLAIM(deviation_estimate,
      "Up to 256 vertices, the Lanczos estimate of ‖A − E A‖ is within √n/20 of it")
    .source("The contract of estimate_deviation_norm")
    .cases(60)
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 256}), [](const Graph& graph, const VertexSet& clique) {
      const Interval exact =
          norm(adjacency_matrix(graph) - expected_adjacency(graph.order(), clique));
      const Interval estimate = estimate_deviation_norm(graph, clique);
      return estimate.lower() <= exact &&
             abs(estimate - exact) <= sqrt(Interval(graph.order())) / 20;
    });
