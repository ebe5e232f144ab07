#pragma once

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/spectrum.hpp"

namespace lemmacheck {

// Dense matrices of a graph are formed for at most this many vertices; beyond, GaveUp is thrown.
inline constexpr int kMaxDenseOrder = 10'000;

// A.
Matrix adjacency_matrix(const Graph& graph);
// D − A.
Matrix laplacian_matrix(const Graph& graph);
// D + A.
Matrix signless_laplacian_matrix(const Graph& graph);
// I − D^(−1/2) A D^(−1/2), with a zero row for an isolated vertex.
Matrix normalized_laplacian_matrix(const Graph& graph);
// Throws std::invalid_argument unless the graph is connected.
Matrix distance_matrix(const Graph& graph);

// The spectra of those matrices. They cost only as much as the graph has classes of twins, which
// are vertices with the same other neighbours.
Spectrum adjacency_spectrum(const Graph& graph);
Spectrum laplacian_spectrum(const Graph& graph);
Spectrum signless_laplacian_spectrum(const Graph& graph);
Spectrum distance_spectrum(const Graph& graph);

}  // namespace lemmacheck
