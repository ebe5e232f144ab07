#pragma once

#include <lemmacheck.hpp>

namespace lemmacheck {

// The certificate M = M₁ + M₂ + M₃ exists only if every outsider has l < k neighbours in K.
inline Certificate assume_certificate(const Graph& graph, const VertexSet& clique) {
  std::optional<Certificate> certificate = dual_certificate(graph, clique);
  assume(certificate.has_value());
  return std::move(*certificate);
}

// Assumes λ₁(M₂ + M₃) < k, and returns the difference. This gives h(G) = k, with 1_K 1_Kᵀ/k the
// only optimum: an equality that intervals could not establish by themselves.
inline Interval assume_certified(const Graph& graph, const VertexSet& clique) {
  const Certificate certificate = assume_certificate(graph, clique);
  const Interval gap =
      clique.size() - spectrum(certificate.cross_block + certificate.outsider_block).largest();
  assume(gap > 0);
  return gap;
}

// θ of the complement, which bounds the clique number. The solver sees the graph alone.
inline Interval h(const Graph& graph) { return theta(complement(graph)); }

}  // namespace lemmacheck
