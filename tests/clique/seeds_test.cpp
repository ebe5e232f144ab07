#include <fmt/format.h>

#include <boost/crc.hpp>

#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/nets.hpp"
#include "algorithms/numeric/random_matrices.hpp"
#include "algorithms/sdp/feasible_pair.hpp"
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

}  // namespace
}  // namespace lemmacheck
