#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "cli/isolation/inside.hpp"

namespace lemmacheck::cli {

struct Job {
  const ClaimDefinition* claim;
  Work work;
  // When the work ends by itself, if that is a matter of time.
  double seconds = std::numeric_limits<double>::infinity();
  // For nauty, which may take any time to find the next graph.
  bool waits_between_cases = false;
};

// Is given the place of a job, and its result.
using Delivery = std::function<void(std::size_t, Result)>;

// Runs each job in a forked process, so that this one never runs a body or a generator, and every
// child starts from the same state. A job that dies or hangs gives a result with a fault, and a
// refutation is delivered only once it has been replayed. The children share thread_count()
// threads. `case_seconds` replaces the claims' own. Call it while this process runs no other
// thread.
void supervise(const std::vector<Job>& jobs, const RunOptions& options,
               std::optional<double> case_seconds, const Delivery& deliver);

}  // namespace lemmacheck::cli
