#include "cli/isolation/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "harness/check.hpp"
#include "io/saved_cases.hpp"

namespace lemmacheck::cli {
namespace {

namespace fs = std::filesystem;

fs::path new_scratch_folder() {
  std::error_code ignored;
  for (const fs::path& parent : {fs::temp_directory_path(ignored), fs::path("/dev/shm")}) {
    std::string pattern = parent / "lemmacheck-replay-XXXXXX";
    if (mkdtemp(pattern.data()) != nullptr) return pattern;
  }
  return {};
}

}  // namespace

Replay::Replay(const ClaimDefinition& claim, Result refutation, const RunOptions& options)
    : claim_(claim), refutation_(std::move(refutation)), scratch_folder_(new_scratch_folder()) {
  if (!refutation_.replay_seed) return;
  options_.seed = *refutation_.replay_seed;
  options_.cases = options.cases;
  options_.effort = options.effort;
}

Replay::~Replay() {
  std::error_code ignored;
  if (!scratch_folder_.empty()) fs::remove_all(scratch_folder_, ignored);
}

Assignment Replay::assignment() const {
  const auto work = [this](const RunOptions& options) {
    const CaseReport& report = *refutation_.counterexample;
    const bool was_saved = refutation_.input.empty() && !report.origin.empty();
    if (was_saved && fs::exists(report.origin)) return replay_case(claim_, report.origin, options);
    if (scratch_folder_.empty()) throw InputError("no temporary folder can be made. Set TMPDIR");
    return replay_case(
        claim_, save_case(scratch_folder_, {claim_.id, report.inputs, report.recipe}), options);
  };
  return {.claim = &claim_, .work = work, .options = options_};
}

std::optional<Result> Replay::judge(const Result& replayed) {
  if (replayed.verdict == Verdict::kRefuted) {
    if (refutation_.replay_cases) {
      CaseReport& report = *refutation_.counterexample;
      report.margin = replayed.counterexample->margin;
      report.comparison = replayed.counterexample->comparison;
      report.notes = replayed.counterexample->notes;
    }
    return std::move(refutation_);
  }
  if (!claim_.chance || replayed.fault || refutation_.replay_cases) return withdrawn(replayed);
  // A replay shares the false-alarm rate with one more point than the run did, and shrinking ends
  // where the test only just rejects. With more samples a real excess is far past either level.
  constexpr std::int64_t kFactor = 4;
  constexpr std::int64_t kMostCases = 1'000'000'000'000'000;
  options_.cases =
      std::min(kMostCases, kFactor * std::max(options_.cases_for(claim_), claim_.cases));
  refutation_.replay_cases = options_.cases;
  return std::nullopt;
}

Result Replay::withdrawn(const Result& replayed) {
  Result result = std::move(refutation_);
  result.verdict = Verdict::kUndecided;
  result.fault = replayed.fault;
  result.undecided_case = std::exchange(result.counterexample, std::nullopt);
  result.worst_violation.clear();
  result.replay_cases.reset();
  if (replayed.fault) {
    result.reason = "a violation was found, but its replay failed: " + replayed.reason;
  } else {
    result.reason = fmt::format(
        "the violation does not repeat: replayed alone in a fresh process, the case gives “{}”{}. "
        "A body must depend on its input alone, and not on static or global state",
        to_string(replayed.verdict), replayed.reason.empty() ? "" : " (" + replayed.reason + ")");
  }
  return result;
}

}  // namespace lemmacheck::cli
