#pragma once

#include <limits>

#include "cli/isolation/process.hpp"
#include "cli/isolation/watchdog.hpp"
#include "harness/judge/stopwatch.hpp"

namespace lemmacheck::cli {

struct TimeLimits {
  double case_seconds = 0;
  // When the work means to end by itself, as a search does. It gets a few seconds more.
  double run_seconds = std::numeric_limits<double>::infinity();
  bool waits_between_cases = false;
};

// A process at work on a claim, as its supervisor sees it. However it ends, there is a Result.
class Child {
 public:
  Child(const Assignment& assignment, int threads, TimeLimits limits);

  Board& board() const { return process_.board(); }
  int descriptor() const { return process_.descriptor(); }

  // Gives it a moment to end. One that is not told so may use that to finish its work.
  void interrupt(bool tells_it);
  // Call it several times a second, until it gives the result.
  std::optional<Result> attend();

 private:
  // Why the supervisor ends it.
  struct Sentence {
    Fault fault;
    std::string reason;
    double kill_at;
  };

  void enforce_limits();
  void sentence(Fault fault, const Watchdog::Stall& stall, const std::string& what);
  Result result_after(int status) const;
  std::optional<CaseReport> last_case() const;

  const ClaimDefinition& claim_;
  TimeLimits limits_;
  bool keeps_journal_;
  Process process_;
  Watchdog watchdog_;
  Stopwatch since_last_look_;
  double age_ = 0;  // without the time that the program was suspended
  std::optional<double> interrupted_at_;
  std::optional<double> delivered_at_;
  std::optional<Sentence> sentence_;
};

}  // namespace lemmacheck::cli
