#include <fmt/format.h>

#include <boost/crc.hpp>

#include "algorithms/clique/expectation.hpp"
#include "algorithms/clique/spectral.hpp"
#include "algorithms/graph/cliques.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/nets.hpp"
#include "algorithms/numeric/random_matrices.hpp"
#include "algorithms/numeric/small_eigenvalues.hpp"
#include "algorithms/sdp/feasible_pair.hpp"
#include "algorithms/sdp/theta_combinatorial.hpp"
#include "clique/support.hpp"

// A replay command and a saved case may hold a seed, which must draw the same on every platform and
// in every release. So these record what seed 1 gives.

namespace lemmacheck {
namespace {

template <class Range>
unsigned checksum(const Range& numbers) {
  const std::string text = fmt::format("{}", fmt::join(numbers, " "));
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

unsigned checksum(const Matrix& a) { return checksum(a.midpoint().reshaped()); }

unsigned checksum(const Graph& graph) {
  return checksum(std::span(graph.row(0).data(), graph.order() * graph.words_per_row()));
}

TEST(Seeds, DrawTheSameNumbers) {
  Random random(1);
  std::vector<int> draws(50);
  for (int& draw : draws) draw = random.below(3 << 29);
  EXPECT_EQ(checksum(draws), 1262655118U);
  EXPECT_EQ(checksum(random.subset(30, 9)), 2577358491U);
  EXPECT_EQ(checksum(random_symmetric(9, EntryLaw::kSkewed, Diagonal::kRandom, random)),
            499441150U);
}

// They use no BLAS, and no function of the C library that rounds in its own way.
TEST(Seeds, GiveSmallMatricesTheSameEigenvalues) {
  Random random(1);
  std::vector<double> values;
  for (int trial = 0; trial < 300; ++trial) {
    const Matrix a = random_symmetric(random.integer(2, kMaxSmallSize), EntryLaw::kSkewed,
                                      Diagonal::kZero, random);
    std::ranges::copy(dense_eigenvalues(a.midpoint()), std::back_inserter(values));
  }
  EXPECT_EQ(checksum(values), 1672871496U);
}

TEST(Seeds, DrawTheSameGraphs) {
  Random random(1);
  EXPECT_EQ(checksum(planted_clique(700, 30, random).graph), 2785142535U);
  EXPECT_EQ(checksum(random_graph(100, 0.3, random)), 2969791300U);
}

TEST(Seeds, DrawTheSamePrograms) {
  Random random(1);
  const FeasiblePair pair = random_feasible_pair(5, 4, Feasibility::kAny, random);
  EXPECT_EQ(checksum(pair.program.cost()), 2947675386U);
  EXPECT_EQ(checksum(pair.x), 1984366325U);
}

TEST(Seeds, DrawTheSameNets) {
  Random random(1);
  const Net net = separated_net(3, 0.5, random);
  EXPECT_NEAR(net.radius, 0.499986564342252, 1e-13);
  EXPECT_NEAR(net.points.back()[0].midpoint(), -0.02314887674404, 1e-13);
}

TEST(Seeds, LeadSearchesToTheSameSets) {
  Random random(1);
  std::vector<int> members;
  for (int trial = 0; trial < 150; ++trial) {
    const Graph graph = random_graph(random.integer(8, 40), 0.3, random);
    const ThetaOptions options;
    sdp::ThetaBounds bounds(graph, options);
    sdp::search_independent_set(bounds, Eigen::VectorXd::Zero(graph.order()));
    sdp::try_clique_cover(bounds);
    members.push_back(static_cast<int>(bounds.converged()));
    std::ranges::copy(bounds.independent_set(), std::back_inserter(members));
    std::ranges::copy(maximum_clique(graph), std::back_inserter(members));
  }
  EXPECT_EQ(checksum(members), 2580730690U);
}

TEST(Seeds, LeadLanczosToTheSameResiduals) {
  Random random(1);
  const auto [graph, clique] = planted_clique(600, 200, random);
  EXPECT_NEAR(estimate_deviation_norm(graph, clique).radius(), 0.24214, 1e-6);
  EXPECT_NEAR(top_centred_eigenpair(random_graph(600, 0.5, random)).residual, 7.4931e-4, 1e-8);
}

}  // namespace
}  // namespace lemmacheck
