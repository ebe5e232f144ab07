#include "cli/isolation/inquiry.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lemmacheck::cli {

Inquiry::Inquiry(Assignment assignment, int threads, TimeLimits limits)
    : assignment_(std::move(assignment)),
      limits_(limits),
      child_(std::make_unique<Child>(assignment_, threads, limits)) {}

bool Inquiry::add_thread() {
  if (is_in_first_run()) ++child_->board().threads;
  return is_in_first_run();
}

void Inquiry::pass_on_progress() {
  const std::int64_t evaluations = child_->board().evaluations;
  const double margin = child_->board().margin;
  assignment_.options.progress(evaluations - std::exchange(evaluations_passed_on_, evaluations),
                               std::isfinite(margin) ? std::optional(margin) : std::nullopt);
}

std::optional<Result> Inquiry::attend() {
  // What was found before Ctrl-C is worth the moment that its replay takes.
  if (assignment_.options.interrupted()) child_->interrupt(/*tells_it=*/!replay_);
  std::optional<Result> result = child_->attend();
  if (is_in_first_run()) pass_on_progress();
  if (!result) return std::nullopt;
  if (replay_) return replay_->judge(*result);
  if (death_) return after_journal(std::move(*result));
  return after_run(std::move(*result));
}

std::optional<Result> Inquiry::after_run(Result result) {
  if (result.verdict == Verdict::kRefuted) {
    replay_ = std::make_unique<Replay>(*assignment_.claim, std::move(result), assignment_.options);
    limits_ = {.case_seconds = limits_.case_seconds};
    child_ = std::make_unique<Child>(replay_->assignment(), 1, limits_);
    return std::nullopt;
  }
  if (result.fault != Fault::kCrash || result.undecided_case) return result;
  constexpr double kMostSecondsWithJournal = 60;
  limits_.run_seconds = std::min(kMostSecondsWithJournal, limits_.run_seconds - result.seconds);
  assignment_.keeps_journal = true;
  death_ = std::move(result);
  child_ = std::make_unique<Child>(assignment_, 1, limits_);
  return std::nullopt;
}

Result Inquiry::after_journal(Result repeated) {
  Result result = std::move(*death_);
  if (repeated.fault != Fault::kCrash) {
    result.reason += ". The input is not known, as a second run on one thread did not end so";
  } else if (!repeated.undecided_case) {
    result.reason += " outside its body, as in a generator, so there is no input to show";
  } else {
    result.undecided_case = std::move(repeated.undecided_case);
  }
  return result;
}

}  // namespace lemmacheck::cli
