#include <cmath>
#include <stdexcept>

#include "algorithms/sdp/interior_point/interior_matrix.hpp"
#include "algorithms/sdp/interior_point/interior_point.hpp"
#include "algorithms/sdp/theta/methods/combinatorial.hpp"
#include "algorithms/sdp/theta/methods/interior.hpp"
#include "algorithms/sdp/theta/newton/newton.hpp"
#include "algorithms/sdp/theta/newton/packed.hpp"
#include "contracts.hpp"
#include "sdp/support.hpp"

// The methods of theta back each other up, so a broken one shows only when it is run alone.

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;
using Eigen::VectorXf;

TEST(ThetaCombinatorial, SettlesABipartiteGraphFromABadStart) {
  const Graph graph = cycle(12);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  search_independent_set(bounds, VectorXd{{1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0}});
  EXPECT_EQ(bounds.lower(), 6);
  try_clique_cover(bounds);
  EXPECT_TRUE(bounds.converged());
}

TEST(ThetaInterior, ConvergesAloneOverEdgesAndOverNonEdges) {
  const ThetaOptions options;
  for (const double density : {0.2, 0.45, 0.6, 0.8}) {
    const Graph graph = seeded_graph(30, density);
    ThetaBounds bounds(graph, options);
    tighten_by_interior_point(bounds);
    EXPECT_TRUE(bounds.converged());
  }
}

TEST(InteriorMatrix, FindsTheBoundaryAndStaysInside) {
  const MatrixXd identity = MatrixXd::Identity(2, 2);
  InteriorMatrix a(MatrixXd{{5, 2}, {2, 5}});
  EXPECT_LT((multiply(a.inverse(), a.matrix()) - identity).norm(), 1e-14);
  EXPECT_NEAR(a.distance_to_boundary(-identity), 3, 1e-12);
  EXPECT_EQ(a.distance_to_boundary(identity), INFINITY);
  EXPECT_EQ(a.advance(-identity, 1e9), 0);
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

TEST(ThetaNewton, ConvergesAlone) {
  const int order = 70;
  for (const double density : {0.2, 0.35, 0.5, 0.65}) {
    const Graph graph = seeded_graph(order, density);
    const ThetaOptions options;
    ThetaBounds bounds(graph, options);
    ThetaNewton newton(graph, MatrixXd::Zero(order, order), 10);
    for (int step = 0; step < 200 && newton.relative_residual() > 1e-8; ++step) {
      newton.step(5e-9, [] { return true; });
    }
    bounds.offer_dual(newton.dual());
    bounds.offer_primal(newton.lifted_primal());
    EXPECT_TRUE(bounds.converged());
    EXPECT_NEAR(newton.estimate(), bounds.upper(), 1e-5);
  }
}

RC_GTEST_PROP(ThetaCombinatorial, OffersAMaximalIndependentSet, ()) {
  const auto [graph, priority] =
      *gen::same_size(gen::graph({2, 40}), gen::integer_vector(0, 3, {2, 40}));
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  search_independent_set(bounds, priority.midpoint());
  const VertexSet& found = bounds.independent_set();
  RC_ASSERT(is_clique(complement(graph), found));
  // A single vertex does not replace the one with which the bounds start.
  if (found.size() == 1) return;
  const std::vector<int> counts = neighbour_counts(graph, found);
  for (const int v : outside(found, graph.order())) RC_ASSERT(counts[v] > 0);
}

// Aligning the M that is constant on the edges gives the certificate of the lecture notes.
RC_GTEST_PROP(ThetaCombinatorial, ProvesAPlantedCliqueJustIfItsCertificateDoes, ()) {
  const auto [graph, clique] = *gen::planted_clique({2, 30});
  const std::optional<Certificate> m = dual_certificate(graph, clique);
  RC_PRE(m.has_value() && clique.size() > 1U);
  const Interval gap = clique.size() - spectrum(m->cross_block + m->outsider_block).largest();
  RC_PRE(abs(gap).lower() > 1e-6);
  const Graph opposite = complement(graph);
  const ThetaOptions options;
  ThetaBounds bounds(opposite, options);
  bounds.offer_independent_set(clique);
  try_aligned_dual(bounds, -MatrixXd::Ones(graph.order(), graph.order()));
  RC_ASSERT(bounds.converged() == (gap.lower() > 0));
}

// A repeated constraint makes the Schur complement singular, as a degenerate optimum nearly does.
TEST(InteriorPoint, ClosesTheGapWithEveryConstraintGivenTwice) {
  int closed = 0;
  for (int seed = 0; seed < 40; ++seed) {
    const SemidefiniteProgram once = theta_program(seeded_graph(9, 0.5, seed));
    SemidefiniteProgram twice = once;
    for (const auto& [entries, b] : once.constraints()) twice.add_sparse_constraint(entries, b);
    const MatrixXd start = 10 * MatrixXd::Identity(9, 9);
    InteriorPoint point(twice, start, VectorXd::Zero(twice.constraint_count()), start);
    for (int step = 0; step < 100 && point.gap() > 1e-7 && point.step();) ++step;
    const Vector miss = once.constraint_values(Matrix(point.x())) - once.right_side();
    closed += point.gap() <= 1e-7 && norm(miss).upper() <= 1e-11 ? 1 : 0;
  }
  EXPECT_GE(closed, 36);
}

TEST(InteriorPoint, MovesNothingInAStepThatIsAbandoned) {
  const SemidefiniteProgram program = theta_program(complete_graph(30));
  const MatrixXd start = MatrixXd::Identity(30, 30);
  InteriorPoint point(program, start, VectorXd::Zero(program.constraint_count()), start);
  EXPECT_FALSE(point.step([] { return false; }));
  EXPECT_EQ(point.x(), start);
  EXPECT_EQ(point.z(), start);
}

}  // namespace
}  // namespace lemmacheck::sdp
