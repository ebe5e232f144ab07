#include "algorithms/sdp/proof/equations.hpp"
#include "algorithms/sdp/theta/bounds.hpp"
#include "contracts.hpp"
#include "sdp/support.hpp"

// Whatever is proposed to them, the proofs accept only what is true, and all that is clearly so.

namespace lemmacheck::sdp {
namespace {

using Eigen::MatrixXd;

RC_GTEST_PROP(Proofs, PutABoxAboveAMarginJustIfAllItsMembersAre, ()) {
  const Matrix a = *gen::integer_symmetric(-1, 4, {1, 3});
  const double margin = *gen::real(-2, 2), radius = *gen::real(0, 0.5);
  const int n = a.size();
  const Interval excess = spectrum(a).smallest() - margin - n * Interval(radius);
  RC_PRE(abs(excess).lower() > 1e-12);
  const Matrix box(a.midpoint(), MatrixXd::Constant(n, n, radius));
  RC_ASSERT(is_above(box, margin) == (excess.lower() > 0));
}

RC_GTEST_PROP(Proofs, FindAFloorJustBelowTheLeastEigenvalueAtAnyScale, ()) {
  const Matrix b = *gen::integer_symmetric(-3, 3, {1, 6});
  const int shift = *gen::integer(-20, 20);
  const double scale = std::ldexp(1, *gen::integer(-300, 300));
  const MatrixXd a = scale * (b * b + shift * Matrix::identity(b.size())).midpoint();
  const double size = scale * (3 * trace(b * b).upper() + 2 * std::abs(shift));
  RC_PRE(size > 0);
  const double floor = proved_floor(a).value();
  const Interval least = spectrum(Matrix(a)).smallest();
  RC_ASSERT(floor <= least.upper() && least.lower() - floor <= 1e-13 * size);
  RC_ASSERT_FALSE(proved_floor(a, least.upper() + 1e-9 * size).has_value());
}

// Rounding errors are seldom near their bound, so no sample would show a margin to be too small.
RC_GTEST_PROP(Proofs, LeaveAtLeastTheMarginOfRumpsTheorem, ()) {
  const Matrix b = *gen::integer_symmetric(-3, 3, {1, 6}), a = b * b;
  const double margin = (a.size() + 2) * 0x1p-52 * trace(a).upper();
  RC_ASSERT(proved_floor(a.midpoint(), 0).value() <= -margin);
}

RC_GTEST_PROP(Proofs, MoveAMatrixOntoTheEquationsAndNoFurtherFromASolution, ()) {
  const int n = *gen::integer(1, 4), m = *gen::integer(1, 6);
  Random random(*gen::seed());
  const auto [program, x, y] = random_feasible_pair(n, m, Feasibility::kStrict, random);
  const Matrix push(integer_symmetric(n, random) / 32);
  const Matrix near = Equations(program).feasible_near((x + push).midpoint()).value();
  RC_ASSERT(intersect(program.constraint_values(near), program.right_side()));
  RC_ASSERT(near.error_norm() <= 1e-10);
  RC_ASSERT(frobenius_norm(near - x).lower() <= frobenius_norm(push).upper() + 1e-12);
}

// 3X₀₀ = 1 and 3X₀₀ + sX₁₁ = 1 + s leave X₁₁ = 1, which rounding moves by ulp/s.
RC_GTEST_PROP(Proofs, EncloseAFeasibleMatrixHoweverNearlyTheConstraintsCoincide, ()) {
  const int bits = *gen::integer(1, 30);
  const double s = std::ldexp(1, -bits), unit = std::ldexp(1, *gen::integer(-40, 40));
  SemidefiniteProgram program(Matrix::identity(2));
  program.add_constraint(Matrix(MatrixXd{{3 * unit, 0}, {0, 0}}), unit);
  program.add_constraint(Matrix(MatrixXd{{3 * unit, 0}, {0, s * unit}}), (1 + s) * unit);
  const SolverSummary summary = solve(program);
  RC_ASSERT(intersect(3 * summary.value, 4));
  if (bits <= 12) RC_ASSERT(summary.converged);
  if (std::isfinite(summary.value.upper())) RC_ASSERT(summary.primal(1, 1).contains(1));
}

TEST(Proofs, DoNotTrustConstraintsWhoseProductsUnderflow) {
  SemidefiniteProgram program(Matrix::identity(1));
  program.add_sparse_constraint({SemidefiniteProgram::Entry{0, 0, 1e-160}}, 1e-160);
  EXPECT_FALSE(Equations(program).feasible_near(MatrixXd::Ones(1, 1)));
}

// X is feasible up to its trace, M is feasible, and they attain the bounds.
void assert_attained(const ThetaBounds& bounds) {
  const Matrix x(bounds.best().primal), m(bounds.best().dual);
  const Matrix edges = adjacency_matrix(bounds.graph()), rest = Matrix::ones(x.size()) - edges;
  RC_ASSERT(identical(x, transpose(x)) && is_exactly_semidefinite(x));
  RC_ASSERT(identical(hadamard(x, edges), Matrix::zero(x.size())));
  RC_ASSERT(identical(m, transpose(m)) && identical(hadamard(m, rest), rest));
  RC_ASSERT(bounds.lower() <= (sum(x) / trace(x)).upper());
  RC_ASSERT(spectrum(m).largest().lower() <= bounds.upper());
}

RC_GTEST_PROP(ThetaBounds, KeepTheLargestIndependentSetOnOffer, ()) {
  const auto [graph, s, t] = *gen::same_size(gen::graph({1, 7}), gen::subset(), gen::subset());
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  std::size_t largest = 1;
  for (const VertexSet& set : {s, t}) {
    bounds.offer_independent_set(set);
    if (is_clique(complement(graph), set)) largest = std::max(largest, set.size());
  }
  bounds.offer_independent_set(VertexSet(graph.order(), 0));
  RC_ASSERT(bounds.independent_set().size() == largest);
  RC_ASSERT(bounds.lower() == static_cast<double>(largest) && bounds.upper() == graph.order());
  assert_attained(bounds);
}

RC_GTEST_PROP(ThetaBounds, TakeAnXJustIfItIsSemidefiniteWithZeroOnTheEdges, ()) {
  const auto [graph, a] = *gen::same_size(gen::graph({2, 7}), gen::integer_symmetric(-1, 2));
  const Matrix offered = a + *gen::integer(0, 6) * Matrix::identity(a.size());
  const Matrix x = offered - hadamard(offered, adjacency_matrix(graph));
  const Interval least = spectrum(x).smallest();
  RC_PRE(abs(least).lower() > 1e-9);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  const bool is_taken = bounds.offer_primal(offered.midpoint().triangularView<Eigen::Lower>());
  RC_ASSERT(is_taken == (least.lower() > 0));
  const Interval value = is_taken ? max(sum(x) / trace(x), 1) : Interval(1);
  RC_ASSERT(value.lower() - 1e-12 <= bounds.lower() && bounds.lower() <= value.lower());
  assert_attained(bounds);
}

RC_GTEST_PROP(ThetaBounds, TakeAnMUnlessItsCeilingIsWrong, ()) {
  const auto [graph, a] = *gen::same_size(gen::graph({2, 7}), gen::integer_symmetric(-1, 2));
  const int n = graph.order(), ceiling = *gen::integer(1, 7);
  const Matrix m = Matrix::ones(n) + hadamard(a - Matrix::ones(n), adjacency_matrix(graph));
  const Interval top = spectrum(m).largest();
  RC_PRE(abs(top - ceiling).lower() > 1e-9);
  const ThetaOptions options;
  ThetaBounds bounds(graph, options);
  const MatrixXd lower = a.midpoint().triangularView<Eigen::Lower>();
  const bool is_taken = bounds.offer_dual(lower, ceiling);
  RC_ASSERT(is_taken == (top.upper() < ceiling));
  RC_ASSERT(std::abs(bounds.upper() - (is_taken ? std::min(ceiling, n) : n)) <= 1e-12);
  assert_attained(bounds);
  RC_ASSERT(bounds.offer_dual(lower));
  RC_ASSERT((min(top, n) - bounds.upper()).magnitude() <= 1e-12);
  assert_attained(bounds);
}

RC_GTEST_PROP(ThetaBounds, CountStepsUntilTheLimitOrTheFirstRefusal, ()) {
  const int limit = *gen::integer(0, 5), permissions = *gen::integer(0, 5);
  const Graph graph = cycle(5);
  int asked = 0, steps = 0;
  const ThetaOptions options{1e-6, limit, [&](const Interval&) { return ++asked <= permissions; }};
  ThetaBounds bounds(graph, options);
  for (int attempt = 0; attempt < 9; ++attempt) steps += bounds.next_iteration() ? 1 : 0;
  RC_ASSERT(steps == std::min(limit, permissions) && bounds.best().iterations == steps);
  RC_ASSERT_FALSE(bounds.proceed());
  RC_ASSERT(asked <= permissions + 1);
}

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

}  // namespace
}  // namespace lemmacheck::sdp
