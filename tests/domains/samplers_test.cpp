#include "contracts.hpp"

// What a claim's body draws from its own Random has the law that the docs give it.

namespace lemmacheck {
namespace {

// Within five standard deviations.
void expect_frequency(double probability, int samples, const std::function<bool(Random&)>& event) {
  Random random(1);
  int count = 0;
  for (int i = 0; i < samples; ++i) count += event(random) ? 1 : 0;
  EXPECT_NEAR(count, samples * probability,
              5 * std::sqrt(samples * probability * (1 - probability)));
}

// Scaling 32 random bits to 3·2²⁹ values without rejection gives one residue a share of 1/4.
TEST(Samplers, DrawALargeRangeUniformly) {
  for (const int residue : {0, 1, 2})
    expect_frequency(1.0 / 3, 20'000,
                     [&](Random& random) { return random.below(3 << 29) % 3 == residue; });
}

TEST(Samplers, GiveEachEntryOfAMatrixItsLaw) {
  for (const double t : {-0.375, -0.125, 0.125, 0.5}) {
    for (const auto& tail : {std::pair(EntryLaw::kSigns, 0.5),
                             {EntryLaw::kUniform, (1 - t) / 2},
                             {EntryLaw::kSkewed, t < -0.25 ? 1 : 0.2}}) {
      expect_frequency(tail.second, 4000, [&](Random& random) {
        const Matrix p = random_symmetric(2, tail.first, Diagonal::kRandom, random);
        const int row = random.below(2);
        return p.midpoint()(row, random.below(2)) > t;
      });
    }
  }
}

// Graphs are drawn in tiles of 64 × 64, and each band of 512 vertices has a stream of its own.
TEST(Samplers, KeepDistantPairsOfAGraphIndependent) {
  for (const int offset : {1, 64, 512}) {
    expect_frequency(0.25, 2000, [&](Random& random) {
      Graph graph = complete_graph(offset + 64);
      thin_out(graph, 0.5, random);
      const std::vector<int> pair = random.subset(64, 2);
      return graph.has_edge(pair[0], pair[1]) && graph.has_edge(pair[0] + offset, pair[1] + offset);
    });
  }
}

RC_GTEST_PROP(Samplers, GiveSymmetricMatricesWithBoundedEntries, ()) {
  const int n = *gen::integer(1, 9);
  const EntryLaw law = *gen::one_of({EntryLaw::kSigns, EntryLaw::kUniform, EntryLaw::kSkewed});
  Random random(*gen::seed());
  const Matrix p = random_symmetric(n, law, Diagonal::kZero, random);
  RC_ASSERT(identical(p, transpose(p)));
  RC_ASSERT(p.midpoint().lpNorm<Eigen::Infinity>() <= 1);
  RC_ASSERT(p.midpoint().diagonal().isZero(0));
}

RC_GTEST_PROP(Samplers, GiveProgramsWithIndependentConstraintsAndInteriorPoints, ()) {
  const int n = *gen::integer(1, 5), m = *gen::integer(1, 16), count = std::min(m, n * (n + 1) / 2);
  Random random(*gen::seed());
  const auto [program, x, y] = random_feasible_pair(n, m, Feasibility::kStrict, random);
  RC_ASSERT(program.constraint_count() == count);
  Eigen::MatrixXd rows(count, n * n);
  for (int i = 0; i < count; ++i) {
    const Matrix a = program.cost() - program.dual_slack(Vector::indicator(count, {i}));
    rows.row(i) = a.midpoint().reshaped();
  }
  RC_ASSERT(exact_rank(Matrix(rows)) == count);
  RC_ASSERT(identical(program.constraint_values(x).column(), program.right_side().column()));
  RC_ASSERT(inertia(x).positive == n && inertia(program.dual_slack(y)).positive == n);
}

}  // namespace
}  // namespace lemmacheck
