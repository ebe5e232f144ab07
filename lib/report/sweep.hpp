#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "algorithms/graph/adversaries.hpp"
#include "harness/judge/options.hpp"

namespace lemmacheck {

// How often the planted clique K is recovered, against k/√n.

// What counts as a success. Each method sees the graph after the adversary's deletions.
enum class SweepMethod {
  kSpectral,     // the spectral algorithm returns K
  kCertificate,  // that graph's own certificate exists and certainly has λ₁(M₂ + M₃) < k
  kSdp,          // rounding the solution of the SDP returns K
};

// As commands and files spell them, in the same order.
inline constexpr std::array<std::string_view, 3> kSweepMethodNames{"spectral", "certificate",
                                                                   "sdp"};

struct SweepPoint {
  SweepMethod method;
  Adversary adversary;
  int order;
  int clique_size;

  // k/√n.
  double ratio() const;
  bool operator==(const SweepPoint&) const = default;
};

struct ConfidenceInterval {
  double lower;
  double upper;
};

struct RecoveryRate {
  SweepPoint point;
  int samples;
  int successes;

  double rate() const { return static_cast<double>(successes) / samples; }
  // Clopper and Pearson's interval. Whatever the true rate, each end misses it with probability at
  // most (1 − confidence)/2.
  ConfidenceInterval interval(double confidence = 0.95) const;
  bool operator==(const RecoveryRate&) const = default;
};

// Runs the samples in parallel. The planted graphs depend only on the seed, n and k, so methods and
// adversaries are compared on the same ones. Throws std::invalid_argument unless 1 ≤ k ≤ n and
// there is a sample.
RecoveryRate recovery_rate(const SweepPoint& point, int samples, std::uint64_t seed);

struct SweepOptions {
  int order = 100;
  // Evenly spaced values of k/√n. Each k is rounded into 1, …, n and taken once.
  double least_ratio = 0.5;
  double greatest_ratio = 4;
  int steps = 15;
  std::vector<SweepMethod> methods{SweepMethod::kSpectral, SweepMethod::kCertificate,
                                   SweepMethod::kSdp};
  std::vector<Adversary> adversaries{Adversary::kNone, Adversary::kBisect};
  int samples = 50;
  std::uint64_t seed = kDefaultSeed;
  // Called after each point. Returning false ends the sweep with the points done so far.
  std::function<bool(int done, int total)> keep_going = nullptr;
};

// Ordered by method, then adversary, then k. Throws std::invalid_argument for an empty grid.
std::vector<RecoveryRate> sweep(const SweepOptions& options);

}  // namespace lemmacheck
