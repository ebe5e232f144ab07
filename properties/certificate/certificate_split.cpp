#include <lemmacheck.hpp>

#include "hypotheses.hpp"

using namespace lemmacheck;

// M₁ has rank one, and M₂ + M₃ vanishes on its eigenvector 1_K.
CLAIM(certificate_split, "λ₂(M) ≤ λ₁(M₂) + λ₁(M₃), and λ₁(M) = max(k, λ₁(M₂ + M₃))")
    .source("Planted Clique in Random Graph 2, section 5.4")
    .cases(2000)
    .must_reach("λ₁(M) > k")
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 40}), [](const Graph& graph, const VertexSet& clique) {
      const auto [m1, m2, m3] = assume_certificate(graph, clique);
      const Spectrum lambda = spectrum(m1 + m2 + m3);
      classify("λ₁(M) > k", lambda.largest() > clique.size());
      return lambda.nth(2) <= spectrum(m2).largest() + spectrum(m3).largest() &&
             lambda.largest() == max(clique.size(), spectrum(m2 + m3).largest());
    });

// The lecture bounds λ₁(M₂) by Theorem 5.3, whose entries lie in [−1, 1]. But l > k/2 gives less
// than −1. The bound in planted_theta.cpp allows for that.
CLAIM(certificate_entries_as_printed, "M₂ meets Theorem 5.3, and so has entries in [−1, 1]")
    .source("Planted Clique in Random Graph 2, section 5.4")
    .expect(Verdict::kRefuted)
    .named({"G", "K"})
    .for_all(gen::planted_clique({2, 40}), [](const Graph& graph, const VertexSet& clique) {
      const Matrix m2 = assume_certificate(graph, clique).cross_block;
      note("M2", m2);
      const int n = graph.order();
      return for_each_index(n * n, [&](int place) { return abs(m2(place / n, place % n)) <= 1; });
    });
