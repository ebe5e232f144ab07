#include "harness/judge/binomial_test.hpp"

#include <algorithm>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/tools/roots.hpp>
#include <numeric>

namespace lemmacheck {
namespace {

// Pr[Bin(n, p) ≥ c] = I_p(c, n − c + 1), for 1 ≤ c ≤ n.
double upper_tail(std::int64_t n, double p, std::int64_t c) {
  return boost::math::ibeta(static_cast<double>(c), static_cast<double>(n - c + 1), p);
}

}  // namespace

BinomialTest::BinomialTest(std::int64_t samples, double delta, double level) : samples_(samples) {
  const double safe_level = level * (1 - 1e-6);  // Room for the rounding of the tail.
  for (std::int64_t enough = samples + 1; critical_ < enough;) {
    const std::int64_t middle = std::midpoint(critical_, enough);
    if (upper_tail(samples, std::clamp(delta, 0.0, 1.0), middle) <= safe_level) {
      enough = middle;
    } else {
      critical_ = middle + 1;
    }
  }
}

double BinomialTest::detectable_rate(double power) const {
  if (!can_reject()) return 1;
  const auto excess = [&](double rate) { return upper_tail(samples_, rate, critical_) - power; };
  return boost::math::tools::bisect(excess, 0.0, 1.0, boost::math::tools::eps_tolerance<double>(20))
      .second;
}

}  // namespace lemmacheck
