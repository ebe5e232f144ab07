#include "contracts.hpp"

namespace lemmacheck {
namespace {

RC_GTEST_PROP(GraphMatrices, AgreeWithTheDegrees, ()) {
  const Graph g = *gen::graph({1, 40});
  const Matrix a = adjacency_matrix(g);
  const Vector d = a * Vector::ones(g.order()), sums = a * d;
  RC_ASSERT(identical(laplacian_matrix(g), diagonal_matrix(d) - a));
  RC_ASSERT(identical(signless_laplacian_matrix(g), diagonal_matrix(d) + a));
  RC_ASSERT(std::ranges::equal(degrees(g), d.midpoint()));
  RC_ASSERT(std::ranges::equal(neighbour_degree_sums(g), sums.midpoint()));
  const double least = d.midpoint().minCoeff(), greatest = d.midpoint().maxCoeff();
  RC_ASSERT(min_degree(g) == least && max_degree(g) == greatest);
  RC_ASSERT(is_regular(g) == (least == greatest));
  RC_ASSERT(intersect(g.order() * average_degree(g), sum(d)));
}

// The spectra of a graph come from smaller matrices where it has twins.
RC_GTEST_PROP(GraphMatrices, HaveTheSpectraOfTheGraph, ()) {
  const Graph g = *gen::graph({1, 40});
  RC_ASSERT(intersect(adjacency_spectrum(g), spectrum(adjacency_matrix(g))));
  RC_ASSERT(intersect(laplacian_spectrum(g), spectrum(laplacian_matrix(g))));
  RC_ASSERT(intersect(signless_laplacian_spectrum(g), spectrum(signless_laplacian_matrix(g))));
  if (is_connected(g)) RC_ASSERT(intersect(distance_spectrum(g), spectrum(distance_matrix(g))));
}

}  // namespace
}  // namespace lemmacheck
