#pragma once

#include <optional>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/matrix.hpp"

namespace lemmacheck {

// The dual solution M = M₁ + M₂ + M₃ of "Planted Clique in Random Graph 2", section 5.4, in the
// graph's own labels. Every M is 1 on the diagonal and on the edges of the graph, which are the
// non-edges of the complement that the lecture works in.
struct Certificate {
  Matrix clique_block;    // M₁ = 1_K 1_Kᵀ
  Matrix cross_block;     // M₂: −l/(k − l) from an outsider to its non-neighbours in K
  Matrix outsider_block;  // M₃: −1 between outsiders that are not adjacent

  Matrix matrix() const { return clique_block + cross_block + outsider_block; }
};

// Nothing if some outsider is adjacent to all of K. Throws std::invalid_argument unless K is a
// clique with at least one vertex.
std::optional<Certificate> dual_certificate(const Graph& graph, const VertexSet& clique);

}  // namespace lemmacheck
