#include <gtest/gtest.h>

#include <cmath>

#include "algorithms/numeric/spectrum.hpp"

// A bound is itself computed in floating point, and so is inflated by an ulp for each of its
// operations and one more. No sample would show one of those to be missing.

namespace lemmacheck {
namespace {

double raised(double bound, int ulps) { return bound * (1 + ulps * 0x1p-52); }

Matrix box_around_zero(double radius) {
  return {Eigen::MatrixXd::Zero(1, 1), Eigen::MatrixXd::Constant(1, 1, radius)};
}

TEST(Margins, CoverTheRoundingOfEachBound) {
  const Matrix box = box_around_zero(1);
  EXPECT_EQ((box + box).radius()(0, 0), raised(2, 3));
  EXPECT_EQ(hadamard(box, box).radius()(0, 0), raised(1, 5));
  EXPECT_EQ((box * box).radius()(0, 0), raised(1, 6));
  EXPECT_EQ(box.error_norm(), raised(1, 3));
  EXPECT_EQ(spectrum(box).column().radius()(0, 0), raised(box.error_norm(), 3));
}

TEST(Margins, LeaveAnEigenvectorUnknownOnlyOnceTheGapIsTwiceTheError) {
  const auto radius_of_vector = [](double radius) {
    return top_eigenvector(
               {Matrix{{1, 0}, {0, 0}}.midpoint(), Matrix{{radius, 0}, {0, 0}}.midpoint()})[1]
        .radius();
  };
  EXPECT_NEAR(radius_of_vector(0.2), 1.2, 1e-12);
  EXPECT_NEAR(radius_of_vector(0.3), 1.5, 1e-12);
}

TEST(Margins, BeginWhereTheErrorOfAProductCanUnderflow) {
  for (const double x : {0x1p-960, 0x1p-962}) {
    const bool is_safe = x == 0x1p-960;
    const Interval tiny = Interval::exactly(x);
    EXPECT_EQ((tiny * 1).is_exact(), is_safe);
    EXPECT_EQ((tiny / 1).is_exact(), is_safe);
    EXPECT_EQ(sqrt(tiny).is_exact(), is_safe);
    EXPECT_EQ(hadamard(Matrix{{x}}, Matrix{{1}}).is_exact(), is_safe);
  }
}

}  // namespace
}  // namespace lemmacheck
