#include "algorithms/graph/adversaries.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "algorithms/graph/random_models.hpp"
#include "clique/support.hpp"

namespace lemmacheck {
namespace {

// For each class of vertices that lose the same edges of a complete graph: its size, how many of it
// are in K, and how many edges each loses.
using LossClasses = std::multiset<std::array<int, 3>>;

LossClasses loss_classes(int n, int k, Adversary adversary) {
  Random random(1);
  const VertexSet clique = random.subset(n, k);
  const Graph lost = complement(attacked(complement(Graph(n)), clique, adversary, random));
  std::map<VertexSet, std::array<int, 3>> classes;
  for (int v = 0; v < n; ++v) {
    auto& [size, members, losses] = classes[lost.neighbours(v)];
    ++size;
    members += has_member(clique, v) ? 1 : 0;
    losses = lost.degree(v);
  }
  LossClasses result;
  for (const auto& [neighbours, counts] : classes) result.insert(counts);
  return result;
}

TEST(Adversaries, MakeOnlyPermittedDeletions) {
  Random random(2);
  for (const auto& [n, k] : {std::pair(0, 0), {1, 1}, {2, 1}, {6, 0}, {6, 6}, {9, 4}, {130, 40}}) {
    const PlantedClique planted = planted_clique(n, k, random);
    std::vector<Edge> permitted = planted.graph.edges();
    std::erase_if(permitted, [&](const Edge& edge) {
      return has_member(planted.clique, edge.first) && has_member(planted.clique, edge.second);
    });
    EXPECT_EQ(permitted_deletions(planted.graph, planted.clique), permitted);
    EXPECT_EQ(attacked(planted.graph, planted.clique, Adversary::kNone, random), planted.graph);

    for (const auto adversary : {Adversary::kRandom, Adversary::kBisect, Adversary::kFourBlocks}) {
      Graph graph = attacked(planted.graph, planted.clique, adversary, random);
      EXPECT_TRUE(is_simple(graph));
      for (const auto& [u, v] : permitted) graph.add_edge(u, v);
      EXPECT_EQ(graph, planted.graph);
    }
  }
}

TEST(Adversaries, RandomDeletesHalf) {
  Random random(3);
  const Graph graph = attacked(complement(Graph(200)), {5, 70, 199}, Adversary::kRandom, random);
  expect_binomial(graph.edge_count() - 3, 200 * 199 / 2.0 - 3, 0.5);
}

TEST(Adversaries, BisectSeparatesTwoHalvesOfTheOutsiders) {
  EXPECT_EQ(loss_classes(150, 49, Adversary::kBisect),
            LossClasses({{49, 49, 0}, {50, 0, 51}, {51, 0, 50}}));
}

TEST(Adversaries, FourBlocksCutsAlongAPath) {
  // K₁ – L – R – K₂, of 35, 58, 42 and 15 vertices.
  EXPECT_EQ(loss_classes(150, 50, Adversary::kFourBlocks),
            LossClasses({{35, 35, 58}, {58, 0, 35 + 42}, {42, 0, 58 + 15}, {15, 15, 42}}));
}

TEST(Adversaries, RefuseASetThatIsNoClique) {
  Random random(4);
  EXPECT_THROW(attacked(Graph(3), {0, 1}, Adversary::kRandom, random), std::invalid_argument);
}

}  // namespace
}  // namespace lemmacheck
