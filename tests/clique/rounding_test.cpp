#include "algorithms/clique/rounding.hpp"

#include <gtest/gtest.h>

#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/random_models.hpp"
#include "contracts.hpp"

namespace lemmacheck {
namespace {

// The optimum for K = {0, 2, 3, 5}. It is its own square root.
Matrix planted_optimum() { return outer(Vector{0.5, 0, 0.5, 0.5, 0, 0.5}); }

TEST(RoundByEigenvector, ReadsTheTopEigenvectorAndNotTheDiagonal) {
  const Matrix x = planted_optimum() + diagonal_matrix(Vector{0, 0.5, 0, 0, -2, 0});
  EXPECT_EQ(round_by_eigenvector(x, 4), VertexSet({0, 2, 3, 5}));
}

TEST(RoundByHyperplane, PutsTheCliqueOnTheNormalsSide) {
  const Vector normal{-1, -9, 1, 1, 9, 1};
  const auto above = round_by_hyperplane(planted_optimum(), 4, normal, 0).value();
  EXPECT_EQ(above.positive, VertexSet({0, 2, 3, 5}));
  EXPECT_EQ(above.negative, VertexSet());
  const auto below = round_by_hyperplane(planted_optimum(), 4, -normal, 0).value();
  EXPECT_EQ(below.positive, VertexSet());
  EXPECT_EQ(below.negative, VertexSet({0, 2, 3, 5}));
}

TEST(RoundByHyperplane, UsesTheRowsOfTheSquareRoot) {
  // The square root is [[2, 1], [1, 2]]. X itself would put both on one side.
  const auto sides = round_by_hyperplane({{5, 4}, {4, 5}}, 1, {3, -2}, 0).value();
  EXPECT_EQ(sides.positive, VertexSet({0}));
  EXPECT_EQ(sides.negative, VertexSet({1}));
}

TEST(RoundByHyperplane, CountsShortVectorsAsZero) {
  const Matrix x = diagonal_matrix(Vector{0.25, 0.2421875, -0.0078125});
  EXPECT_EQ(round_by_hyperplane(x, 2, {1, 1, 1}, 0).value().positive, VertexSet({0}));
}

TEST(RoundByHyperplane, GivesUpOnAnUncertainSide) {
  // Each height is ‖normal‖/4, which an error of 1/16 in X can cancel.
  const Vector normal{8, 0, 0, 0, 0, 0};
  EXPECT_TRUE(round_by_hyperplane(planted_optimum(), 4, normal, 0.06).has_value());
  EXPECT_FALSE(round_by_hyperplane(planted_optimum(), 4, normal, 0.065).has_value());
  EXPECT_FALSE(round_by_hyperplane(planted_optimum(), 4, normal, std::nan("")).has_value());
  EXPECT_FALSE(round_by_hyperplane(planted_optimum(), 4, {1, 0, -1, 0, 0, 0}, 0).has_value());

  const Matrix blurred(planted_optimum().midpoint(), Eigen::MatrixXd::Constant(6, 6, 0.02));
  EXPECT_FALSE(round_by_hyperplane(blurred, 4, normal, 0).has_value());
  const Vector vague(Matrix(Eigen::MatrixXd::Ones(6, 1), Eigen::MatrixXd::Ones(6, 1)));
  EXPECT_FALSE(round_by_hyperplane(planted_optimum(), 4, vague, 0).has_value());
}

TEST(SdpRecovery, FindsThePlantedCliqueAfterEveryAdversary) {
  Random random(1);
  const auto [graph, clique] = planted_clique(40, 16, random);
  for (const auto adversary :
       {Adversary::kNone, Adversary::kRandom, Adversary::kBisect, Adversary::kFourBlocks}) {
    EXPECT_EQ(sdp_recovery(attacked(graph, clique, adversary, random), 16), clique);
  }
}

TEST(Rounding, RefusesMisuse) {
  EXPECT_THROW(round_by_eigenvector({{1, 0}}, 1), std::invalid_argument);
  EXPECT_THROW(round_by_eigenvector(Matrix::identity(2), 0), std::invalid_argument);
  EXPECT_THROW(round_by_hyperplane(Matrix(Eigen::MatrixXd{{1, 0}, {0, HUGE_VAL}}), 1, {1, 1}, 0),
               std::invalid_argument);
  EXPECT_THROW(round_by_hyperplane(Matrix::identity(2), 1, {1, 1, 1}, 0), std::invalid_argument);
  EXPECT_THROW(round_by_hyperplane(Matrix::identity(2), 1, {1, 1}, -1), std::invalid_argument);
  EXPECT_THROW(sdp_recovery(Graph(3), 4), std::invalid_argument);
}

// For a diagonal X, vector v is √Xᵥᵥ·eᵥ, and its height over the hyperplane is √Xᵥᵥ·gᵥ.
RC_GTEST_PROP(RoundByHyperplane, GivesUpJustIfTheErrorCouldChangeASide, ()) {
  const auto [sixteenths, normal, last] =
      *gen::same_size(gen::integer_vector(0, 9, {1, 5}), gen::integer_vector(-4, 4), gen::index());
  const int k = last + 1;
  const double error = *gen::log_real(1e-4, 1), doubt = std::sqrt(error) * normal.midpoint().norm();
  HyperplaneSides sides;
  bool is_sure = true;
  for (int v = 0; v < normal.size(); ++v) {
    const double weight = sixteenths.midpoint()[v] / 16,
                 height = std::sqrt(weight) * normal.midpoint()[v];
    if (2 * k * weight < 1) continue;
    RC_PRE(doubt == 0 || std::abs(std::abs(height) - doubt) > 1e-6);
    is_sure = is_sure && std::abs(height) > doubt;
    (height > 0 ? sides.positive : sides.negative).push_back(v);
  }
  const auto found = round_by_hyperplane(diagonal_matrix(sixteenths / 16), k, normal, error);
  RC_ASSERT(found.has_value() == is_sure);
  if (found) RC_ASSERT(found->positive == sides.positive && found->negative == sides.negative);
}

}  // namespace
}  // namespace lemmacheck
