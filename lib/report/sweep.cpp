#include "report/sweep.hpp"

#include <algorithm>
#include <atomic>
#include <boost/math/distributions/binomial.hpp>
#include <cmath>
#include <set>
#include <stdexcept>

#include "algorithms/clique/certificate.hpp"
#include "algorithms/clique/rounding.hpp"
#include "algorithms/clique/spectral.hpp"
#include "algorithms/graph/random_models.hpp"
#include "algorithms/numeric/parallel.hpp"
#include "algorithms/numeric/spectrum.hpp"

namespace lemmacheck {
namespace {

bool succeeds(SweepMethod method, const Graph& graph, const VertexSet& clique) {
  const int k = static_cast<int>(clique.size());
  if (method == SweepMethod::kSpectral) return spectral_recovery(graph, k) == clique;
  if (method == SweepMethod::kSdp) return sdp_recovery(graph, k) == clique;
  const auto certificate = dual_certificate(graph, clique);
  return certificate &&
         spectrum(certificate->cross_block + certificate->outsider_block).largest().upper() < k;
}

std::set<int> clique_sizes(const SweepOptions& options) {
  if (options.order < 1 || options.steps < 1) {
    throw std::invalid_argument("a sweep needs at least one vertex and one step");
  }
  const double range = options.greatest_ratio - options.least_ratio;
  if (!(options.least_ratio >= 0 && range >= 0 && std::isfinite(range))) {
    throw std::invalid_argument(
        "the ratios k/√n of a sweep must be finite and rise from 0 or more");
  }
  std::set<int> sizes;
  for (int step = 0; step < options.steps; ++step) {
    const double ratio = options.least_ratio + range * step / std::max(1, options.steps - 1);
    const double size = std::round(ratio * std::sqrt(options.order));
    sizes.insert(static_cast<int>(std::clamp<double>(size, 1, options.order)));
  }
  return sizes;
}

}  // namespace

double SweepPoint::ratio() const { return clique_size / std::sqrt(order); }

ConfidenceInterval RecoveryRate::interval(double confidence) const {
  if (!(confidence > 0 && confidence < 1)) {
    throw std::invalid_argument("a confidence level lies strictly between 0 and 1");
  }
  const double tail = (1 - confidence) / 2;
  return {boost::math::binomial::find_lower_bound_on_p(samples, successes, tail),
          boost::math::binomial::find_upper_bound_on_p(samples, successes, tail)};
}

RecoveryRate recovery_rate(const SweepPoint& point, int samples, std::uint64_t seed) {
  require_clique_size(point.clique_size, point.order);
  if (samples < 1) throw std::invalid_argument("a recovery rate needs at least one sample");
  const Random streams = Random(seed).stream(point.order).stream(point.clique_size);
  std::atomic<int> successes = 0;
  parallel_for(samples, [&](std::int64_t sample) {
    Random random = streams.stream(sample);
    auto [graph, clique] = planted_clique(point.order, point.clique_size, random);
    graph = attacked(std::move(graph), clique, point.adversary, random);
    if (succeeds(point.method, graph, clique)) ++successes;
  });
  return {point, samples, successes};
}

std::vector<RecoveryRate> sweep(const SweepOptions& options) {
  const std::set<int> sizes = clique_sizes(options);
  std::vector<SweepPoint> points;
  for (const SweepMethod method : options.methods) {
    for (const Adversary adversary : options.adversaries) {
      for (const int k : sizes) points.push_back({method, adversary, options.order, k});
    }
  }
  if (points.empty()) throw std::invalid_argument("a sweep needs a method and an adversary");

  std::vector<RecoveryRate> rates;
  for (const SweepPoint& point : points) {
    rates.push_back(recovery_rate(point, options.samples, options.seed));
    const int done = static_cast<int>(rates.size());
    if (options.keep_going && !options.keep_going(done, static_cast<int>(points.size()))) break;
  }
  return rates;
}

}  // namespace lemmacheck
