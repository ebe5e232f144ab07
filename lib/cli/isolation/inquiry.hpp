#pragma once

#include <memory>

#include "cli/isolation/child.hpp"
#include "cli/isolation/replay.hpp"

namespace lemmacheck::cli {

// One run of one claim, through the children that it takes, one after the other:
//   the run itself;
//   after a refutation, its replay;
//   after a death that left no input, the run again with a journal.
class Inquiry {
 public:
  Inquiry(Assignment assignment, int threads, TimeLimits limits);

  int descriptor() const { return child_->descriptor(); }
  int threads() const { return child_->board().threads; }
  // Only the run itself has more than one thread. False if it has no use for another.
  bool add_thread();

  // Call it several times a second, until it gives the result. It passes on the child's progress to
  // the assignment's options, and their interruption to the child.
  std::optional<Result> attend();

 private:
  bool is_in_first_run() const { return !replay_ && !death_; }
  void pass_on_progress();
  std::optional<Result> after_run(Result result);
  Result after_journal(Result repeated);

  Assignment assignment_;
  TimeLimits limits_;
  std::unique_ptr<Replay> replay_;
  std::optional<Result> death_;
  std::unique_ptr<Child> child_;
  std::int64_t evaluations_passed_on_ = 0;
};

}  // namespace lemmacheck::cli
