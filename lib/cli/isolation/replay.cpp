#include "cli/isolation/replay.hpp"

#include <cstdlib>
#include <utility>

#include "harness/run/check.hpp"
#include "harness/run/confirm.hpp"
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

Result Replay::judge(const Result& replayed) { return confirmed(std::move(refutation_), replayed); }

}  // namespace lemmacheck::cli
