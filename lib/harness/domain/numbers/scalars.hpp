#pragma once

#include "harness/domain/generator.hpp"

namespace lemmacheck::gen {

// Both ends are included, and are drawn more often than the rest.
Generator<int> integer(int low, int high);
Generator<double> real(double low, double high);
// For 0 < low: each order of magnitude is as likely.
Generator<double> log_real(double low, double high);
// In (0, 1), with many near either end.
Generator<double> probability();
// For a body that makes its own Random. It neither shrinks nor climbs.
Generator<std::uint64_t> seed();

}  // namespace lemmacheck::gen
