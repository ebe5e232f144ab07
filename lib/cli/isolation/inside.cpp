#include "cli/isolation/inside.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <cfenv>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "algorithms/numeric/parallel.hpp"
#include "cli/isolation/witness.hpp"
#include "harness/run/blank_result.hpp"
#include "harness/run/result_json.hpp"

namespace lemmacheck::cli {
namespace {

// Standard input may be the supervisor's graphs, and standard output is its results.
void leave_standard_streams() {
  const int nothing = open("/dev/null", O_RDWR);
  dup2(nothing, STDIN_FILENO);
  if (dup2(STDERR_FILENO, STDOUT_FILENO) < 0) dup2(nothing, STDOUT_FILENO);
  if (nothing > STDERR_FILENO) close(nothing);
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);  // What was printed before a crash is wanted.
}

RunOptions connected_to(Board& board, RunOptions options) {
  options.interrupted = [&board] {
    // Every loop over cases asks this, so here it takes up the cores that other claims have left.
    if (const int granted = board.threads; granted > thread_count()) set_thread_count(granted);
    return board.must_stop.load();
  };
  options.progress = [&board](std::int64_t more, std::optional<double> margin) {
    board.evaluations += more;
    if (margin > board.margin.load()) board.margin = *margin;
  };
  return options;
}

Result result_of(const Assignment& assignment, Board& board) {
  const auto error = [&](const char* cause) {
    return faulty_result(*assignment.claim, Fault::kError, cause);
  };
  try {
    return assignment.work(connected_to(board, assignment.options));
  } catch (const std::bad_alloc&) {
    return error("there is not enough memory");
  } catch (const std::exception& exception) {
    return error(exception.what());
  } catch (...) {
    return error("its generator threw something that is not a std::exception");
  }
}

[[noreturn]] void work_and_exit(const Assignment& assignment, Board& board, int pipe) noexcept {
  leave_standard_streams();
  std::fesetenv(FE_DFL_ENV);
  set_thread_count(board.threads);
  witness::begin(board, pipe, assignment.keeps_journal);
  witness::end_with(to_json_line(result_of(assignment, board)));
  std::exit(EXIT_SUCCESS);  // And not _exit(), which would lose the counters of gcov.
}

}  // namespace

void live_as_child(const Assignment& assignment, Board& board, int pipe, pid_t supervisor) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != supervisor) _exit(EXIT_FAILURE);  // It died before that took effect.
  work_and_exit(assignment, board, pipe);
}

}  // namespace lemmacheck::cli
