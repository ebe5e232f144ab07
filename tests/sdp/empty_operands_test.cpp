#include "algorithms/numeric/elimination.hpp"
#include "algorithms/sdp/proof/cholesky.hpp"
#include "sdp/support.hpp"

namespace lemmacheck::sdp {
namespace {

// OpenBLAS prints a complaint about a leading dimension of 0, which would land in --json's output.
TEST(EmptyOperands, PrintNothing) {
  testing::internal::CaptureStdout();
  EXPECT_EQ(inverse(Matrix::zero(0)).size(), 0);
  EXPECT_EQ(solve_factorised({}, {}).size(), 0);
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

}  // namespace
}  // namespace lemmacheck::sdp
