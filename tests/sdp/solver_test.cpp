#include "algorithms/sdp/solver.hpp"

#include <cmath>
#include <numbers>
#include <stdexcept>

#include "contracts.hpp"
#include "sdp/support.hpp"

namespace lemmacheck {
namespace {

using Entry = SemidefiniteProgram::Entry;

struct Solved {
  SemidefiniteProgram program;
  double optimum;
};

// Built around X and Z on complementary blocks, which are therefore optimal. The constraint A₁ = I
// makes the dual strictly feasible, and the others are orthogonal to X − cI, as the primal needs.
Solved program_with_known_optimum(Random& random) {
  const int n = random.integer(3, 7);
  const int rank = random.integer(1, n - 1);
  Eigen::MatrixXd x = Eigen::MatrixXd::Zero(n, n);
  Eigen::MatrixXd cost = x;
  x.topLeftCorner(rank, rank) = n * integer_gram(rank, 9, random);
  cost.bottomRightCorner(n - rank, n - rank) = integer_gram(n - rank, 9, random);
  std::vector<Matrix> constraints = {Matrix::identity(n)};
  const Matrix inwards = Matrix(x) - x.trace() / n * Matrix::identity(n);
  for (int count = random.below(n); count > 0; --count) {
    const Matrix a(integer_symmetric(n, random));
    constraints.push_back(inner(inwards, inwards) * a - inner(a, inwards) * inwards);
  }
  cost += random.integer(-3, 3) * constraints[0].midpoint();
  SemidefiniteProgram program{Matrix(cost)};
  for (const Matrix& a : constraints) program.add_constraint(a, inner(a, Matrix(x)).midpoint());
  return {program, multiply(cost, x).trace()};
}

void expect_feasible(const SemidefiniteProgram& program, const SolverSummary& summary) {
  if (std::isfinite(summary.value.upper())) {
    const Vector miss = program.constraint_values(summary.primal) - program.right_side();
    for (int i = 0; i < miss.size(); ++i) expect_encloses(miss[i], 0);
    EXPECT_GE(spectrum(summary.primal).smallest().upper(), 0);
    EXPECT_LE(inner(program.cost(), summary.primal).upper(), summary.value.upper());
  }
  if (std::isfinite(summary.value.lower())) {
    EXPECT_GE(spectrum(program.dual_slack(summary.dual)).smallest().upper(), 0);
    EXPECT_GE(dot(program.right_side(), summary.dual).lower(), summary.value.lower());
  }
}

TEST(Solver, EnclosesKnownOptima) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const auto [program, optimum] = program_with_known_optimum(random);
    const SolverSummary summary = solve(program);
    EXPECT_TRUE(summary.converged) << trial;
    EXPECT_LE(summary.value.width(), 1e-6 * std::max(1.0, std::abs(optimum)));
    expect_encloses(summary.value, optimum);
    expect_feasible(program, summary);
  }
}

TEST(Solver, StaysValidWhenStoppedEarlyOrAskedTooMuch) {
  Random random(2);
  for (int limit = 0; limit < 60; ++limit) {
    const auto [program, optimum] = program_with_known_optimum(random);
    const SolverSummary summary = solve(program, {.tolerance = 1e-17, .max_iterations = limit});
    EXPECT_FALSE(summary.converged);
    EXPECT_LE(summary.iterations, limit);
    expect_encloses(summary.value, optimum);
    expect_feasible(program, summary);
  }
}

TEST(Solver, SolvesTheMaxCutRelaxationOfAnOddCycle) {
  const int order = 21;
  const Graph graph = cycle(order);
  // Minus a quarter of the Laplacian.
  SemidefiniteProgram program(Matrix::from_entries(order, order, [&](int u, int v) {
    return u == v ? -0.5 : (graph.has_edge(u, v) ? 0.25 : 0);
  }));
  for (int v = 0; v < order; ++v) program.add_sparse_constraint({Entry{v, v, 1}}, 1);
  const SolverSummary summary = solve(program);
  EXPECT_TRUE(summary.converged);
  expect_encloses(-summary.value, order * (1 + std::cos(std::numbers::pi / order)) / 2);
}

TEST(Solver, SolvesTheThetaProgram) {
  const SolverSummary summary = solve(theta_program(cycle(5)));
  EXPECT_TRUE(summary.converged);
  expect_encloses(summary.value, -std::sqrt(5.0));
}

TEST(Solver, NeedsNoConstraint) {
  const SolverSummary summary = solve(SemidefiniteProgram(Matrix{{2, 1}, {1, 2}}));
  EXPECT_TRUE(summary.converged);
  expect_encloses(summary.value, 0);
}

TEST(Solver, ProvesNoUpperBoundForAnInfeasibleProgram) {
  // X₀₁ = b with a unit diagonal needs |b| ≤ 1.
  for (const double b : {2.0, 1 + 0x1p-50}) {
    SemidefiniteProgram program(Matrix::ones(2));
    program.add_sparse_constraint({Entry{0, 0, 1}}, 1);
    program.add_sparse_constraint({Entry{1, 1, 1}}, 1);
    program.add_sparse_constraint({Entry{0, 1, 0.5}}, b);
    const SolverSummary summary = solve(program);
    EXPECT_FALSE(summary.converged);
    EXPECT_EQ(summary.value.upper(), INFINITY);
    expect_feasible(program, summary);
  }
}

TEST(Solver, ProvesNoLowerBoundForAnUnboundedProgram) {
  SemidefiniteProgram program(Matrix{{1, 0}, {0, -0x1p-60}});
  program.add_sparse_constraint({Entry{0, 0, 1}}, 1);
  const SolverSummary summary = solve(program);
  EXPECT_FALSE(summary.converged);
  EXPECT_EQ(summary.value.lower(), -INFINITY);
  expect_feasible(program, summary);
}

TEST(Solver, DoesNotTrustDependentConstraints) {
  for (const double factor : {2.0, 0.0}) {
    SemidefiniteProgram program(Matrix{{1, 0}, {0, 2}});
    program.add_constraint(Matrix::identity(2), 1);
    program.add_constraint(factor * Matrix::identity(2), factor + 0x1p-51);
    const SolverSummary summary = solve(program);
    EXPECT_FALSE(summary.converged);
    EXPECT_EQ(summary.value.upper(), INFINITY);
    expect_feasible(program, summary);
  }
}

TEST(Solver, RefusesAToleranceThatIsNotPositive) {
  EXPECT_THROW(solve(theta_program(cycle(5)), {.tolerance = 0}), std::invalid_argument);
}

// The least trace of X ⪰ 0 with aX₀₀ = ab is b, if b ≥ 0.
RC_GTEST_PROP(Solver, InAnyUnitsHasAFiniteEndJustOnASideWithAnInterior, (bool is_bounded)) {
  const int n = *gen::integer(2, 4), copies = *gen::integer(0, 2);
  const double unit = std::ldexp(1, *gen::integer(-200, 200)),
               b = *gen::one_of({3.0, -1.0, 0.25, 4096.0});
  SemidefiniteProgram program((is_bounded ? 1 : -1) * Matrix::identity(n));
  for (int copy = 0; copy < copies; ++copy)
    program.add_sparse_constraint({Entry{0, 0, unit}}, unit * b);
  const SolverSummary summary = solve(program);
  const bool has_x = copies == 0 || (copies == 1 && b > 0);
  RC_ASSERT(summary.converged == (has_x && is_bounded));
  RC_ASSERT(std::isfinite(summary.value.upper()) == has_x);
  if (!is_bounded) RC_ASSERT(summary.value.lower() == -HUGE_VAL);
  if (summary.converged) RC_ASSERT(summary.value.contains(copies * b));
}

RC_GTEST_PROP(Solver, AgreesWithThetaOnItsProgram, ()) {
  const Graph graph = *gen::graph({1, 12});
  const SolverSummary summary = solve(theta_program(graph));
  RC_ASSERT(summary.converged && intersect(-summary.value, theta(graph)));
}

RC_GTEST_PROP(Solver, StopsAtItsLimitOrItsToleranceAndNoSooner, ()) {
  const int n = *gen::integer(1, 4), m = *gen::integer(1, 5), steps = *gen::integer(0, 12);
  const double tolerance = *gen::log_real(1e-7, 0.1);
  Random random(*gen::seed());
  const SemidefiniteProgram program =
      random_feasible_pair(n, m, Feasibility::kStrict, random).program;
  const SolverSummary early = solve(program, {tolerance, steps}),
                      full = solve(program, {.tolerance = tolerance});
  RC_ASSERT(full.converged && intersect(early.value, full.value));
  RC_ASSERT(early.iterations == std::min(steps, full.iterations));
  RC_ASSERT(early.converged || steps < full.iterations);
}

}  // namespace
}  // namespace lemmacheck
