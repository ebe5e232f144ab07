#include "algorithms/graph/adjacency_product.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "algorithms/graph/random_models.hpp"
#include "clique/support.hpp"

namespace lemmacheck {
namespace {

Eigen::VectorXd uniform_vector(int size, double scale, Random& random) {
  Eigen::VectorXd x(size);
  for (double& entry : x) entry = scale * random.uniform(-1, 1);
  return x;
}

long double sum_over_neighbours(const Graph& graph, int v, const Eigen::VectorXd& x) {
  const double* entries = x.data();
  long double sum = 0;
  graph.for_each_neighbour(v, [&](int u) { sum += entries[u]; });
  return sum;
}

TEST(AdjacencyProduct, MeetsItsErrorBoundAtEveryPrecisionAndScale) {
  Random random(1);
  for (const int n : {1, 2, 7, 64, 65, 71, 72, 257}) {
    const Graph graph = random_graph(n, 0.5, random);
    for (int digits = 1; digits <= kFullDigits; ++digits) {
      const double scale = random.pick(std::array{1e-280, 1.0, 3e5, 1e300});
      const Eigen::VectorXd x = uniform_vector(n, scale, random);
      const Eigen::VectorXd product = adjacency_product(graph, x, digits);
      for (int v = 0; v < n; ++v) {
        const auto exact = static_cast<double>(sum_over_neighbours(graph, v, x));
        const double bound = graph.degree(v) * std::exp2(3.1 - 7 * digits) * scale;
        ASSERT_NEAR(product[v], exact, bound + 0x1p-51 * std::abs(exact)) << n << " " << digits;
      }
    }
  }
}

TEST(AdjacencyProduct, IsExactOnIntegersThatFit) {
  Random random(2);
  const Graph graph = random_graph(300, 0.5, random);
  for (int digits = 1; digits <= 6; ++digits) {
    const Eigen::VectorXd x =
        uniform_vector(300, 30 * std::exp2(7 * (digits - 1)), random).array().round();
    const Eigen::VectorXd product = adjacency_product(graph, x, digits);
    for (int v = 0; v < 300; ++v) ASSERT_EQ(product[v], sum_over_neighbours(graph, v, x));
  }
}

TEST(AdjacencyProduct, LeavesRoomForRoundingUp) {
  // Each of these rounds to 32, and four of them would overflow one digit.
  const Eigen::VectorXd x = Eigen::VectorXd::Constant(8, 31.9);
  EXPECT_EQ(adjacency_product(complement(Graph(8)), x, 1), Eigen::VectorXd::Constant(8, 7 * 32));
}

TEST(AdjacencyProduct, SurvivesTheGreatestDigitsInEveryGroup) {
  // A group's sum has the low digit 127, in more rows than a 16-bit total holds.
  const int n = 4200;
  Eigen::VectorXd x = Eigen::VectorXd::Constant(n, 3072);
  for (int v = 0; v < n; v += 4) x[v] += 127;
  EXPECT_EQ(adjacency_product(complement(Graph(n)), x, 2), (x.sum() - x.array()).matrix());
}

TEST(AdjacencyProduct, EverySimdTargetMatchesThePortableOne) {
  // The least capable target comes last.
  const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  const auto product_on = [](std::int64_t target, const auto&... arguments) {
    hwy::SetSupportedTargetsForTest(target);
    Eigen::VectorXd product = adjacency_product(arguments...);
    hwy::SetSupportedTargetsForTest(0);
    return product;
  };
  Random random(3);
  for (const int n : {1, 63, 65, 129, 520, 2113, 8300}) {
    const Graph graph = random_graph(n, 0.9, random);
    const Eigen::VectorXd x = uniform_vector(n, 1, random);
    for (const int digits : {1, 3, kFullDigits}) {
      const Eigen::VectorXd portable = product_on(targets.back(), graph, x, digits);
      for (const std::int64_t target : targets) {
        ASSERT_EQ(product_on(target, graph, x, digits), portable) << hwy::TargetName(target);
      }
    }
  }
}

TEST(AdjacencyProduct, IsTheSameOnAnyNumberOfThreads) {
  const int n = 8300;
  Random random(4);
  const Graph graph = random_graph(n, 0.5, random);
  const Eigen::VectorXd x = uniform_vector(n, 1, random);
  const auto multiply = [&] { return adjacency_product(graph, x); };
  const Eigen::VectorXd product = on_threads(1, multiply);
  EXPECT_EQ(on_threads(3, multiply), product);
  for (int v = 1; v < n; v += 61) {
    ASSERT_NEAR(product[v], static_cast<double>(sum_over_neighbours(graph, v, x)), 1e-13);
  }
}

TEST(AdjacencyProduct, HandlesDegenerateInput) {
  const Graph edge(2, {{0, 1}});
  EXPECT_EQ(adjacency_product(Graph(), Eigen::VectorXd()).size(), 0);
  EXPECT_EQ(adjacency_product(edge, Eigen::Vector2d(0, 0)), Eigen::Vector2d(0, 0));
  EXPECT_NEAR(adjacency_product(edge, Eigen::Vector2d(1e-310, 0))[1], 0, 1e-300);
  EXPECT_EQ(adjacency_product(edge, Eigen::Vector2d(1e308, -1e308)),
            Eigen::Vector2d(-1e308, 1e308));
  EXPECT_TRUE(adjacency_product(edge, Eigen::Vector2d(1, HUGE_VAL)).array().isNaN().all());
  EXPECT_THROW(adjacency_product(edge, Eigen::Vector3d(1, 2, 3)), std::invalid_argument);
  EXPECT_THROW(adjacency_product(edge, Eigen::Vector2d(1, 2), 0), std::invalid_argument);
  EXPECT_THROW(adjacency_product(edge, Eigen::Vector2d(1, 2), 9), std::invalid_argument);
}

// Equal entries just below a power of two fill the tables, and a dense graph the totals, which are
// flushed every 2,048 rows.
TEST(AdjacencyProduct, MeetsItsErrorBoundWhereTheSumsAreGreatest) {
  Random random(5);
  for (const int n : {4, 2100, 8300}) {
    const Graph graph = complement(Graph(n));
    for (int digits = 1; digits <= kFullDigits; ++digits) {
      const double entry = random.sign() * random.uniform(0.9, 1);
      const Eigen::VectorXd product =
          adjacency_product(graph, Eigen::VectorXd::Constant(n, entry), digits);
      const double bound = (n - 1) * (std::exp2(3.1 - 7 * digits) + 0x1p-51) * std::abs(entry);
      ASSERT_LE((product.array() - (n - 1) * entry).abs().maxCoeff(), bound) << n << " " << digits;
    }
  }
}

}  // namespace
}  // namespace lemmacheck
