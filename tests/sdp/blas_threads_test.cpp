#include <cblas.h>

#include <cstdlib>

#include "algorithms/numeric/elimination.hpp"
#include "algorithms/numeric/lanczos.hpp"
#include "algorithms/sdp/theta/newton/krylov.hpp"
#include "algorithms/sdp/theta/newton/matrix_modulus.hpp"
#include "sdp/support.hpp"

namespace lemmacheck::sdp {
namespace {

// Only a process's first call sets the number, so each call gets a new process.
void expect_one_thread_after(void (*call)()) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto run = [&] {
    openblas_set_num_threads(2);
    call();
    std::_Exit(openblas_get_num_threads());
  };
  EXPECT_EXIT(run(), testing::ExitedWithCode(1), "");
}

Eigen::MatrixXd identity() { return Eigen::MatrixXd::Identity(40, 40); }

TEST(BlasThreads, AreOneAfterAProduct) {
  expect_one_thread_after([] { multiply(identity(), identity()); });
}

TEST(BlasThreads, AreOneAfterEigenvalues) {
  expect_one_thread_after([] { dense_eigen(identity()); });
}

TEST(BlasThreads, AreOneAfterAnInverse) {
  expect_one_thread_after([] { inverse(Matrix::identity(2)); });
}

TEST(BlasThreads, AreOneAfterLanczos) {
  expect_one_thread_after([] {
    largest_eigenpair({40, 1, [](const Eigen::VectorXd& x) { return x; }, nullptr, identity});
  });
}

TEST(BlasThreads, AreOneAfterAFactorisation) {
  expect_one_thread_after([] { proved_floor(identity(), 0); });
}

TEST(BlasThreads, AreOneAfterARoughModulus) {
  expect_one_thread_after([] { MatrixModulus(Eigen::VectorXd::Ones(3), 2, 0, true); });
}

TEST(BlasThreads, AreOneAfterAKrylovSolve) {
  expect_one_thread_after([] {
    const auto copy = [](const Eigen::VectorXf& x, Eigen::VectorXf& image) { image = x; };
    solve_indefinite(copy, copy, Eigen::VectorXf::Ones(3), {});
  });
}

}  // namespace
}  // namespace lemmacheck::sdp
