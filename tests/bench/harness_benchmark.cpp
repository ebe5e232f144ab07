// Weyl's inequality at a fixed size, in cases a second: as a claim, and in plain RapidCheck and
// Eigen.
#include <benchmark/benchmark.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <Eigen/Eigenvalues>
#include <lemmacheck.hpp>

#include "algorithms/numeric/parallel.hpp"
#include "harness/run/check.hpp"

namespace lemmacheck {
namespace {

// A claim's default, which gives the higher rungs their usual budget.
constexpr int kCases = 10'000;

void weyl_as_a_claim(benchmark::State& state) {
  const int n = static_cast<int>(state.range(0));
  const ClaimDefinition claim =
      Claim("weyl", "")
          .cases(kCases)
          .search_cases(0)
          .for_all(gen::symmetric_pair({n, n}),
                   [](const Matrix& x, const Matrix& y) {
                     const Spectrum lambda = spectrum(x), mu = spectrum(y), nu = spectrum(x + y);
                     return lambda + mu.smallest() <= nu && nu <= lambda + mu.largest();
                   })
          .definition();
  set_thread_count(1);
  RunOptions options;
  std::int64_t cases = 0;
  while (state.KeepRunningBatch(kCases)) {
    ++options.seed;
    const Result result = check_claim(claim, {}, options);
    if (result.verdict != Verdict::kHolds) state.SkipWithError("it did not hold");
    cases += result.counts.cases + result.corner_cases;
  }
  state.SetItemsProcessed(cases);
}

// One generated number for each entry of a triangle, and a tolerance picked by hand.
void weyl_in_plain_rapidcheck(benchmark::State& state) {
  const int n = static_cast<int>(state.range(0));
  const auto entry = rc::gen::map(rc::gen::inRange(-1000, 1001), [](int i) { return i / 1000.0; });
  const auto matrix = rc::gen::map(rc::gen::container<std::vector<double>>(n * (n + 1) / 2, entry),
                                   [n](const std::vector<double>& entries) {
                                     Eigen::MatrixXd a(n, n);
                                     for (int j = 0, next = 0; j < n; ++j) {
                                       for (int i = j; i < n; ++i)
                                         a(i, j) = a(j, i) = entries[next++];
                                     }
                                     return a;
                                   });
  const auto values = [](const Eigen::MatrixXd& a) -> Eigen::ArrayXd {
    return Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd>(a, Eigen::EigenvaluesOnly).eigenvalues();
  };
  const auto property = [&] {
    const Eigen::MatrixXd x = *matrix, y = *matrix;
    const Eigen::ArrayXd lambda = values(x), mu = values(y), nu = values(x + y);
    RC_ASSERT(((lambda + mu[0] <= nu + 1e-9) && (nu <= lambda + mu[n - 1] + 1e-9)).all());
  };
  rc::detail::TestParams parameters;
  parameters.maxSuccess = kCases;
  while (state.KeepRunningBatch(kCases)) {
    ++parameters.seed;
    rc::detail::TestListenerAdapter silent;
    const auto result =
        rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters, silent);
    if (!result.is<rc::detail::SuccessResult>()) state.SkipWithError("it did not hold");
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(weyl_as_a_claim)->Arg(8)->Arg(32);
BENCHMARK(weyl_in_plain_rapidcheck)->Arg(8)->Arg(32);

}  // namespace
}  // namespace lemmacheck
