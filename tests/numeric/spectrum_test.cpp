#include "algorithms/numeric/spectrum.hpp"

#include <map>

#include "algorithms/graph/families.hpp"
#include "algorithms/graph/matrices.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/ladder/rung.hpp"
#include "algorithms/numeric/dense_eigen.hpp"
#include "algorithms/numeric/inertia.hpp"
#include "algorithms/numeric/random_matrices.hpp"
#include "contracts.hpp"
#include "numeric/high_precision.hpp"

namespace lemmacheck {
namespace {

Matrix rounded(const Matrix& a) {
  return Matrix(Eigen::MatrixXd(a.midpoint().selfadjointView<Eigen::Lower>()));
}

// Those on which Spectra, dsyevr or a careless norm go wrong, and others hard for any solver.
std::map<std::string, Matrix> hard_matrices() {
  Random random(4);
  const Matrix noise = random_symmetric(7, EntryLaw::kUniform, Diagonal::kRandom, random);
  const Vector u = normalized(gaussian_vector(7, random));
  const Matrix reflection = Matrix::identity(7) - 2 * outer(u);
  const auto with_spectrum = [&](const Vector& values) {
    return rounded(reflection * diagonal_matrix(values) * reflection);
  };
  return {
      {"one_by_one", {{-1}}},
      {"zero", Matrix::zero(4)},
      {"all_ones", Matrix::ones(5)},
      {"rank_one", rounded(outer(u))},
      {"hundred_times_identity", 100 * Matrix::identity(6)},
      {"top_eigenvalue_zero", diagonal_matrix(Vector::from_entries(50, [](int i) { return -i; }))},
      {"laplacian_of_k18", laplacian_matrix(complete_graph(18))},
      {"cycle", adjacency_matrix(cycle_graph(14))},
      {"path", adjacency_matrix(path_graph(9))},
      {"clique_beside_path", adjacency_matrix(disjoint_union(complete_graph(4), path_graph(10)))},
      {"scaled_by_1e_minus_16", rounded(1e-16 * noise)},
      {"scaled_by_1e_minus_160", rounded(1e-160 * noise)},
      {"scaled_by_1e160", rounded(1e160 * noise)},
      {"clustered", with_spectrum({1, 1 + 1e-15, 1 + 1e-13, 1 - 1e-9, -1, -1, 0})},
      {"geometric", with_spectrum({1, 1e-3, 1e-6, 1e-9, 1e-12, 1e-15, 1e-18})},
      {"hilbert",
       rounded(Matrix::from_entries(8, 8, [](int i, int j) { return Interval(1) / (i + j + 1); }))},
      {"wilkinson", Matrix::from_entries(11, 11, [](int i, int j) {
         return i == j ? std::abs(i - 5) : std::abs(i - j) == 1;
       })}};
}

void expect_enclosures(const Matrix& a, const PreciseEigen& exact) {
  const int n = a.size();
  const Precise size = std::max<Precise>(exact.values.front(), -exact.values.back());
  const Eigensystem system(a);
  const Spectrum lambda = spectrum(a);
  EXPECT_TRUE(encloses(norm(a), size, exact.error));
  for (int i = 0; i < n; ++i) {
    EXPECT_TRUE(encloses(lambda[i], exact.values[i], exact.error));
    EXPECT_TRUE(encloses(system.values()[i], exact.values[i], exact.error));
    EXPECT_TRUE(lambda[i].width() <= 1e-12 * size);
    const Vector x = system.nth_vector(i + 1);
    Precise lean = 0;
    for (int j = 0; j < n; ++j) lean += exact.vectors[i][j] / (j + acos(Precise(-1)));
    for (int j = 0; j < n; ++j)
      EXPECT_TRUE(encloses(x[j], (lean > 0 ? 1 : -1) * exact.vectors[i][j], 1e-25)) << i + 1;
  }
  const Matrix upper_half = system.projector(1, (n + 1) / 2);
  Precise corner = 0;
  for (int i = 0; i < (n + 1) / 2; ++i)
    corner += exact.vectors[i].front() * exact.vectors[i].back();
  EXPECT_TRUE(encloses(upper_half(0, n - 1), corner, 1e-25));
}

TEST(Spectrum, BoundsAgreeWithFiftyDigitsOnHardMatrices) {
  for (const auto& [name, a] : hard_matrices()) {
    SCOPED_TRACE(name);
    const PreciseEigen exact = precise_eigen(precise(a.midpoint()));
    expect_enclosures(a, exact);
    const RungScope proved(Rung::kProved);
    expect_enclosures(a, exact);
  }
}

TEST(Spectrum, TheSmallSolverAgreesWithProvedBounds) {
  Random random(5);
  for (int round = 0; round < 400; ++round) {
    const int n = random.integer(2, 26);
    Matrix a = round % 2 == 0 ? adjacency_matrix(random_graph(n, random.uniform(), random))
                              : random_symmetric(n, EntryLaw::kUniform, Diagonal::kRandom, random);
    if (round % 5 == 0) {
      const Matrix grading = diagonal_matrix(
          Vector::from_entries(n, [&](int) { return std::ldexp(1, random.integer(-200, 0)); }));
      a = rounded(grading * a * grading);
    }
    const Spectrum quick = spectrum(a);
    const RungScope proved(Rung::kProved);
    const Vector difference = quick - spectrum(a);
    for (int i = 0; i < n; ++i) ASSERT_TRUE(difference[i].contains(0));
  }
}

TEST(Spectrum, BoundsHoldOnTheCycleOfFifty) {
  const Spectrum lambda = spectrum(adjacency_matrix(cycle_graph(50)));
  const Precise pi = acos(Precise(-1));
  for (int i = 0; i < 50; ++i)
    EXPECT_TRUE(encloses(lambda[i], 2 * cos(2 * pi * ((i + 1) / 2) / 50), 1e-40));
}

TEST(Spectrum, AllowsForTheErrorOfTheMatrix) {
  for (const Matrix& middle : {Matrix::zero(3), Matrix::ones(3)}) {
    const Matrix ball(middle.midpoint(), Eigen::MatrixXd::Constant(3, 3, 0.125));
    const Precise extreme = 3 * (middle.midpoint()(0, 0) + 0.125);
    EXPECT_TRUE(encloses(spectrum(ball).largest(), extreme));
    EXPECT_TRUE(encloses(norm(ball), extreme));
    const RungScope proved(Rung::kProved);
    EXPECT_TRUE(encloses(spectrum(ball).largest(), extreme));
  }
  EXPECT_EQ(current_rung(), Rung::kRoutine);
}

TEST(Spectrum, RefusesOrFlagsWhatIsNotASymmetricMatrix) {
  EXPECT_THROW(spectrum({{1, 2}, {3, 4}}), std::invalid_argument);
  EXPECT_THROW(spectrum({{1, 2}}), std::invalid_argument);
  EXPECT_THROW(top_eigenvector({{1, 2}, {3, 4}}), std::invalid_argument);
  EXPECT_THROW(spectrum(Matrix::ones(2)).nth(0), std::out_of_range);
  EXPECT_THROW(spectrum(Matrix::ones(2)).nth(3), std::out_of_range);
  EXPECT_THROW(Eigensystem(Matrix::ones(2)).nth_vector(3), std::out_of_range);
  EXPECT_EQ(spectrum(Matrix()).size(), 0);
  EXPECT_TRUE(spectrum({{std::nan("")}}).largest().is_nan());
  EXPECT_TRUE(norm(Matrix{{1, std::nan("")}, {std::nan(""), 1}}).is_nan());
}

TEST(Spectrum, SingularValuesAndRoots) {
  const Spectrum sigma = singular_values({{3, 0, 0}, {4, 5, 0}});
  ASSERT_EQ(sigma.size(), 2);
  EXPECT_TRUE(encloses(sigma.nth(1), sqrt(Precise(45))) &&
              encloses(sigma.nth(2), sqrt(Precise(5))));
  EXPECT_TRUE(encloses(norm(Matrix{{0, 2}, {0, 0}}), 2));
  const Matrix root = square_root(Matrix::ones(4));
  EXPECT_TRUE(encloses(root(0, 3), 0.5) && root(0, 3).width() < 1e-6);
  EXPECT_THROW(square_root({{1, 2}, {2, 1}}), std::invalid_argument);
}

TEST(Inertia, RankIsExactWhereFloatingPointIsNot) {
  const Matrix nearly_singular(Eigen::MatrixXd{{1e15, 1e15 - 1}, {1e15 - 1, 1e15 - 2}});
  EXPECT_EQ(exact_rank(nearly_singular), 2);
  EXPECT_EQ(inertia(nearly_singular).negative, 1);
  EXPECT_EQ(exact_rank({{0, 2, 4}, {0, 3, 6}, {0, 0, 0}, {0, -8, 1}}), 2);
  for (const int scale : {1, 1000000}) {
    const Inertia counts =
        inertia(scale * adjacency_matrix(complete_multipartite_graph({3, 3, 2, 1})));
    EXPECT_EQ(std::tuple(counts.positive, counts.zero, counts.negative), std::tuple(1, 5, 3));
  }
}

TEST(Inertia, SemidefinitenessIsDecidedToTheLastBit) {
  EXPECT_TRUE(is_exactly_semidefinite({{0, 0, 0}, {0, 1, 0.5}, {0, 0.5, 0.25}}));
  EXPECT_FALSE(
      is_exactly_semidefinite(Matrix(Eigen::MatrixXd{{1, 0.5}, {0.5, std::nextafter(0.25, 0)}})));
  EXPECT_FALSE(is_exactly_semidefinite(Matrix(Eigen::MatrixXd{{0, 1e-30}, {1e-30, 1}})));
  EXPECT_TRUE(is_exactly_semidefinite({{2, 1}, {1, 2}}));
  EXPECT_FALSE(is_exactly_semidefinite({{1, 2}, {2, 1}}));
  EXPECT_THROW(is_exactly_semidefinite(Matrix::ones(2) / 3), Unsettled);
  const RungScope exact(Rung::kExact);
  EXPECT_TRUE(is_exactly_semidefinite(Matrix::ones(2) / 3));
  EXPECT_FALSE(is_exactly_semidefinite(Matrix::ones(2) / 3 - 1e-40 * Matrix::identity(2)));
}

// A violation is rechecked with proved bounds, so no claim would notice a fault in this path.
RC_GTEST_PROP(Spectrum, RoutineValuesLieNearTheProvedOnesAtAnyScale, ()) {
  const Matrix a((*gen::symmetric({1, 12}).mixed_with(0.1, gen::symmetric({22, 26}))).midpoint());
  const double scale = std::ldexp(1, *gen::integer(-700, 700));
  const Eigen::VectorXd routine = dense_eigenvalues(a.midpoint() * scale) / scale;
  const RungScope proved(Rung::kProved);
  const Spectrum lambda = spectrum(a);
  const double allowed = 8 * a.size() * 0x1p-52 * norm(a).upper();
  for (int i = 0; i < a.size(); ++i)
    RC_ASSERT(intersect(lambda[i], Interval::around(routine[i], allowed)));
}

RC_GTEST_PROP(Spectrum, ASquareRootKeepsHalfTheDigits, ()) {
  const Matrix r = *gen::moderate(gen::positive_semidefinite({1, 6}));
  RC_ASSERT(square_root(r * r).error_norm() <= 1e-5 * norm(r).upper() + 1e-100);
}

TEST(Spectrum, IsFoundForEntriesAHundredMagnitudesApart) {
  Eigen::VectorXd y(5), d(5);
  y << 1e72, 2e71, 0, 0, 0;
  d << 0, 0, 0, 1, 1;
  const RungScope scope(Rung::kProved);
  const Interval largest = singular_values(diagonal_matrix(Vector(d)) - outer(Vector(y))).largest();
  EXPECT_NEAR(largest.lower() / 1.04e144, 1, 1e-12);
}

}  // namespace
}  // namespace lemmacheck
