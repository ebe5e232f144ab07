#include "algorithms/clique/certificate.hpp"

#include <gtest/gtest.h>

#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/spectrum.hpp"
#include "clique/support.hpp"

namespace lemmacheck {
namespace {

TEST(DualCertificate, MatchesAWorkedExample) {
  // K = {0, 2, 4}. Vertex 1 has two neighbours in it, and vertex 3 has one.
  const Graph graph(5, {{0, 2}, {0, 4}, {2, 4}, {1, 0}, {1, 2}, {3, 4}});
  const Certificate certificate = dual_certificate(graph, {0, 2, 4}).value();
  EXPECT_EQ(certificate.clique_block.midpoint(), outer(Vector{1, 0, 1, 0, 1}).midpoint());
  EXPECT_EQ(certificate.outsider_block.midpoint(), outer(Vector{0, 1, 0, -1, 0}).midpoint());
  const Matrix cross{{0, 1, 0, -0.5, 0},
                     {1, 0, 1, 0, -2},
                     {0, 1, 0, -0.5, 0},
                     {-0.5, 0, -0.5, 0, 1},
                     {0, -2, 0, 1, 0}};
  EXPECT_EQ(certificate.cross_block.midpoint(), cross.midpoint());
  EXPECT_TRUE(certificate.matrix().is_exact());
}

TEST(DualCertificate, EnclosesEntriesThatAreNotDoubles) {
  Graph graph(5, {{3, 4}});
  add_clique(graph, {0, 1, 2, 3});
  const Matrix cross = dual_certificate(graph, {0, 1, 2, 3}).value().cross_block;
  for (const Interval& entry : {cross(0, 4), cross(4, 0)}) {
    EXPECT_LT(std::fma(3, entry.lower(), 1), 0);
    EXPECT_GT(std::fma(3, entry.upper(), 1), 0);
    EXPECT_LT(entry.width(), 1e-15);
  }
}

TEST(DualCertificate, IsFeasibleAndProvesALargePlantedCliqueOptimal) {
  Random random(1);
  const auto [graph, clique] = planted_clique(100, 30, random);
  const Matrix matrix = dual_certificate(graph, clique).value().matrix();
  const Vector image = matrix * Vector::indicator(100, clique);
  for (int v = 0; v < 100; ++v) {
    ASSERT_TRUE(image[v].contains(has_member(clique, v) ? 30 : 0));
    for (int u = 0; u < 100; ++u) {
      const Interval entry = matrix(u, v);
      ASSERT_EQ(entry.is_exact() && entry.contains(1), u == v || graph.has_edge(u, v));
    }
  }
  EXPECT_NEAR(spectrum(matrix).largest().upper(), 30, 1e-9);
}

TEST(DualCertificate, NeedsAMaximalClique) {
  const Graph path(3, {{0, 1}, {1, 2}});
  EXPECT_TRUE(dual_certificate(path, {0, 1}).has_value());
  EXPECT_FALSE(dual_certificate(path, {0}).has_value());
  EXPECT_THROW(dual_certificate(path, {0, 2}), std::invalid_argument);
  EXPECT_THROW(dual_certificate(path, {}), std::invalid_argument);
}

}  // namespace
}  // namespace lemmacheck
