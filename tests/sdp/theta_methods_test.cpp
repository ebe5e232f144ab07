#include <cmath>
#include <stdexcept>

#include "algorithms/sdp/interior_matrix.hpp"
#include "algorithms/sdp/packed.hpp"
#include "algorithms/sdp/theta_combinatorial.hpp"
#include "algorithms/sdp/theta_interior.hpp"
#include "algorithms/sdp/theta_newton.hpp"
#include "sdp/support.hpp"

// The methods of theta back each other up, so a broken one shows only when it is run alone.

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Eigen::VectorXf;

TEST(ThetaBounds, RejectsFalseOffers) {
  const Graph graph = cycle(5);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  bounds.offer_independent_set({0, 2, 4});
  bounds.offer_independent_set({0, 0});
  // J is semidefinite, but not with 0 on the edges. And λ₁(M) is 3 for M with 0 there.
  EXPECT_FALSE(bounds.offer_primal(MatrixXd::Ones(5, 5)));
  EXPECT_FALSE(bounds.offer_dual(MatrixXd::Zero(5, 5), 3 - 1e-12));
  EXPECT_FALSE(bounds.offer_primal(MatrixXd::Constant(5, 5, NAN)));
  EXPECT_FALSE(bounds.offer_dual(MatrixXd::Constant(5, 5, NAN)));
  EXPECT_EQ(bounds.lower(), 1);
  EXPECT_EQ(bounds.upper(), 5);
}

TEST(ThetaBounds, KeepsTheBestAndRoundsItOutwards) {
  const Graph graph = cycle(5);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  for (const double weight : {1.0, 0.5}) {
    EXPECT_TRUE(bounds.offer_primal(MatrixXd::Identity(5, 5) + MatrixXd::Constant(5, 5, weight)));
    EXPECT_TRUE(bounds.offer_dual(MatrixXd::Constant(5, 5, 1 - weight)));
    EXPECT_LT(bounds.lower(), 2);
    EXPECT_GT(bounds.lower(), 2 - 1e-12);
    EXPECT_GT(bounds.upper(), 3);
    EXPECT_LT(bounds.upper(), 3 + 1e-12);
  }
}

TEST(ThetaBounds, AllowsForTheLiftAndTheSumsOfAnOffer) {
  const Graph graph(3);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  ASSERT_TRUE(bounds.offer_primal(MatrixXd::Ones(3, 3)));
  const double lift = bounds.best().primal(0, 0) - 1;
  EXPECT_GT(lift, -proved_floor(MatrixXd::Ones(3, 3), 0).value());
  EXPECT_NEAR(bounds.lower(), 3 - 2 * lift - 24 * 0x1p-52, 3 * 0x1p-52);
}

TEST(ThetaCombinatorial, SettlesABipartiteGraphFromABadStart) {
  const Graph graph = cycle(12);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  search_independent_set(bounds, VectorXd{{1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0}});
  EXPECT_EQ(bounds.lower(), 6);
  try_clique_cover(bounds);
  EXPECT_TRUE(bounds.converged());
}

TEST(ThetaInterior, ConvergesQuicklyOverEdgesAndOverNonEdges) {
  const ThetaOptions options;
  for (const double density : {0.2, 0.45, 0.6, 0.8}) {
    const Graph graph = seeded_graph(30, density);
    const auto edges = static_cast<double>(graph.edge_count());
    EXPECT_EQ(interior_constraint_count(graph), density < 0.5 ? edges + 1 : 464 - edges);
    ThetaBounds bounds(graph, options);
    tighten_by_interior_point(bounds);
    EXPECT_TRUE(bounds.converged());
    EXPECT_LE(bounds.best().iterations, 13);
  }
}

TEST(InteriorMatrix, FindsTheBoundaryAndStaysInside) {
  const MatrixXd identity = MatrixXd::Identity(2, 2);
  InteriorMatrix a(MatrixXd{{5, 2}, {2, 5}});
  EXPECT_LT((multiply(a.inverse(), a.matrix()) - identity).norm(), 1e-14);
  EXPECT_NEAR(a.distance_to_boundary(-identity), 3, 1e-12);
  EXPECT_EQ(a.distance_to_boundary(identity), INFINITY);
  // Thirty attempts reach down to 0.8²⁹ of the length.
  EXPECT_EQ(a.advance(-identity, 3.01 / std::pow(0.8, 29)), 0);
  EXPECT_NEAR(InteriorMatrix(a).advance(-identity, 2.99 / std::pow(0.8, 29)), 2.99, 1e-9);
  const double length = a.advance(-identity, 5);
  EXPECT_GT(length, 2);
  EXPECT_LT(length, 3);
  EXPECT_EQ(a.matrix()(0, 0), 5 - length);
  EXPECT_THROW(InteriorMatrix{-identity}, std::invalid_argument);
}

TEST(MatrixModulus, SplitsAMatrixIntoPartsWithAConstantProduct) {
  Random random(1);
  const auto full = [](const VectorXd& v) -> MatrixXd {
    return unpacked(v, 7).selfadjointView<Eigen::Lower>();
  };
  for (const bool rough : {false, true}) {
    MatrixModulus modulus(packed(integer_symmetric(7, random)), 7, 2, rough);
    const VectorXd positive = modulus.positive_part();
    modulus.scale_negative_part(3);
    modulus.set_smoothing(modulus.smoothing());
    const double accuracy = rough ? 1e-3 : 1e-11;
    EXPECT_LT((modulus.positive_part() - positive).norm(), accuracy);
    const MatrixXd product = multiply(full(positive), full(modulus.negative_part()));
    EXPECT_LT((product - 3 * MatrixXd::Identity(7, 7)).norm(), accuracy);
  }
}

TEST(ModulusDerivative, MatchesDifferences) {
  const int size = 9;
  Random random(2);
  for (const double shift : {-40, -5, 5, 40}) {
    for (const double smoothing : {0.0, 1.0}) {
      const VectorXd w =
          packed(integer_symmetric(size, random) + shift * MatrixXd::Identity(size, size));
      const VectorXd h = packed(integer_symmetric(size, random));
      const auto at = [&](double t) { return MatrixModulus(w + t * h, size, smoothing, false); };
      ModulusDerivative derivative(at(0), 1e-6);
      VectorXf image;
      derivative.apply(h.cast<float>(), image);
      EXPECT_LT((image.cast<double>() - (at(1e-6).value() - at(-1e-6).value()) / 2e-6).norm(),
                1e-3);
      EXPECT_LE(derivative.rank(), smoothing == 0 ? size / 2 : size);
    }
  }
}

TEST(Krylov, EndsAfterAsManyStepsAsThereAreEigenvalues) {
  const VectorXf a = VectorXf{{1, -2, 3, -4, 5, -1}};
  const VectorXf signs = a.cwiseSign();
  const VectorXf b = VectorXf{{3, 1, 4, 1, 5, 9}};
  const auto diagonal_map = [](const VectorXf& d) {
    return [&d](const VectorXf& v, VectorXf& result) { result = d.cwiseProduct(v); };
  };
  double last = 1;
  for (int limit = 1; limit <= 6; ++limit) {
    const KrylovSummary summary = solve_indefinite(diagonal_map(a), diagonal_map(signs), b,
                                                   {.tolerance = 1e-4, .max_iterations = limit});
    EXPECT_EQ(summary.iterations, std::min(limit, 5));
    EXPECT_NEAR((b - a.cwiseProduct(summary.solution)).norm() / b.norm(), summary.residual, 1e-5);
    EXPECT_LE(summary.residual, last);
    last = summary.residual;
  }
  EXPECT_LT(last, 1e-4);
}

TEST(ThetaNewton, ConvergesWithLittleWork) {
  const int order = 70;
  double work = 0;
  for (const double density : {0.2, 0.35, 0.5, 0.65}) {
    const Graph graph = seeded_graph(order, density);
    const ThetaOptions options;
    ThetaBounds bounds(graph, options);
    ThetaNewton newton(graph, MatrixXd::Zero(order, order), 10);
    for (int step = 0; step < 25 && newton.relative_residual() > 1e-8; ++step) {
      newton.step(5e-9, [] { return true; });
    }
    bounds.offer_dual(newton.dual());
    bounds.offer_primal(newton.lifted_primal());
    EXPECT_TRUE(bounds.converged());
    EXPECT_NEAR(newton.estimate(), bounds.upper(), 1e-5);
    work += newton.work();
  }
  EXPECT_LT(work, 2.4e9);  // a quarter more than it takes
}

}  // namespace
}  // namespace lemmacheck::sdp
