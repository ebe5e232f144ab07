#include "cli/isolation/child.hpp"

#include <fmt/core.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <utility>

#include "harness/run/blank_result.hpp"
#include "harness/run/result_json.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck::cli {
namespace {

// A longer gap between two looks means that the program was suspended, as by Ctrl-Z.
constexpr double kLongestGapSeconds = 1;
constexpr double kSecondsAfterInterrupt = 1.5;
constexpr double kSecondsToSendInput = 1;
constexpr double kSecondsToExit = 5;
// Between its cases the harness has work of its own, such as writing the result.
constexpr double kSecondsBetweenCases = 2;
// Past a search's time: for shrinking, and then for the cases under way, however slow they are.
constexpr double kSecondsToShrink = 1.5;
constexpr double kLeastOverrunSeconds = 4;
constexpr double kMostOverrunSeconds = 8;

std::string describe_death(int status, bool stack_overflowed) {
  if (WIFEXITED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
  if (WTERMSIG(status) == SIGKILL) return "was killed, perhaps for lack of memory";
  return fmt::format("crashed ({}{})", strsignal(WTERMSIG(status)),
                     stack_overflowed ? ", from a stack overflow" : "");
}

}  // namespace

Child::Child(const Assignment& assignment, int threads, TimeLimits limits)
    : claim_(*assignment.claim),
      limits_(limits),
      keeps_journal_(assignment.keeps_journal),
      process_(assignment, threads) {}

void Child::interrupt(bool tells_it) {
  if (tells_it) board().must_stop = true;
  if (!interrupted_at_) interrupted_at_ = age_;
}

std::optional<Result> Child::attend() {
  age_ += std::min(std::exchange(since_last_look_, {}).seconds(), kLongestGapSeconds);
  if (const std::optional<int> status = process_.update()) return result_after(*status);
  if (sentence_) {
    if (!process_.input_json().empty() || age_ > sentence_->kill_at) process_.kill();
  } else if (!process_.result_json().empty()) {
    // A destructor may wait for a thread that only the supervisor has.
    if (!delivered_at_) delivered_at_ = age_;
    if (age_ > *delivered_at_ + kSecondsToExit) process_.kill();
  } else {
    enforce_limits();
  }
  return std::nullopt;
}

void Child::enforce_limits() {
  const Watchdog::Stall stall = watchdog_.look_at(board(), age_);
  const double overrun = age_ - limits_.run_seconds;
  if (overrun > kSecondsToShrink) board().must_stop = true;
  // A case that began late may be no more than slow. It gets longer, and is not held against the
  // claim.
  const bool began_late = stall.seconds < overrun + limits_.run_seconds / 2;
  const double most_overrun = began_late
                                  ? kMostOverrunSeconds
                                  : std::clamp(kSecondsToShrink + 3 * watchdog_.longest_case(),
                                               kLeastOverrunSeconds, kMostOverrunSeconds);
  const double allowance = stall.seat != Board::kNoSeat  ? 0
                           : limits_.waits_between_cases ? HUGE_VAL
                                                         : kSecondsBetweenCases;
  if (stall.seconds > limits_.case_seconds + allowance) {
    sentence(Fault::kTimeout, stall,
             fmt::format("did not end within {} s. If it is merely slow, raise --case-seconds or "
                         "the claim's case_seconds()",
                         limits_.case_seconds));
  } else if (overrun > most_overrun) {
    sentence(began_late ? Fault::kUnfinished : Fault::kTimeout, stall,
             fmt::format("did not end, and had run for {:.1f} s when the time was up. If it is "
                         "merely slow, raise --seconds, or give --cases in its place",
                         stall.seconds));
  } else if (interrupted_at_ && age_ > *interrupted_at_ + kSecondsAfterInterrupt) {
    sentence(Fault::kUnfinished, stall,
             fmt::format("was interrupted after it had run for {:.1f} s", stall.seconds));
  }
}

void Child::sentence(Fault fault, const Watchdog::Stall& stall, const std::string& what) {
  const char* const part = stall.seat == Board::kNoSeat ? "a generator" : "a case";
  sentence_ = {fault, fmt::format("{} of {} {}", part, claim_.id, what),
               age_ + kSecondsToSendInput};
  board().summon(stall.seat);
}

std::optional<CaseReport> Child::last_case() const {
  const auto is_in_a_case = [](const Board::Seat& seat) { return seat.running != nullptr; };
  if (keeps_journal_ && std::ranges::none_of(board().seats, is_in_a_case)) return std::nullopt;
  try {
    CaseReport report;
    report.inputs = values_from(parse_json(process_.input_json()));
    return report;
  } catch (const std::exception&) {
    return std::nullopt;  // None was sent, or the child's memory was damaged.
  }
}

Result Child::result_after(int status) const {
  const bool was_too_slow_to_exit = delivered_at_ && age_ > *delivered_at_ + kSecondsToExit;
  const bool has_delivered = !process_.result_json().empty();
  std::string death = describe_death(status, board().stack_overflowed);
  if (has_delivered && (status == 0 || was_too_slow_to_exit || sentence_)) {
    try {
      Result result = result_from_json(process_.result_json());
      if (board().must_stop && result.verdict == Verdict::kUndecided && !result.fault)
        result.fault = Fault::kUnfinished;
      return result;
    } catch (const std::exception& error) {
      death = fmt::format("gave a damaged result ({})", error.what());
    }
  }
  Result result = sentence_ ? faulty_result(claim_, sentence_->fault, sentence_->reason)
                            : faulty_result(claim_, Fault::kCrash, claim_.id + ' ' + death);
  result.undecided_case = last_case();
  result.seconds = age_;
  return result;
}

}  // namespace lemmacheck::cli
