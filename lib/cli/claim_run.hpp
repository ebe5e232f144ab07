#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <vector>

#include "cli/progress.hpp"
#include "cli/project.hpp"
#include "harness/options.hpp"
#include "report/result_text.hpp"

namespace lemmacheck::cli {

// What `check`, `search` and `test` have in common.
struct ClaimArguments {
  Project project;
  std::vector<std::string> ids;
  std::uint64_t seed = kDefaultSeed;
  std::int64_t cases = 0;  // 0 if not given
  double effort = 1;
  Shard shard;
  std::string saved;  // in place of the project's folder
  bool ignore_saved = false;
  bool without_shrinking = false;
};

// One run of claims from the command line: its options, progress line, and files.
class ClaimRun {
 public:
  explicit ClaimRun(const ClaimArguments& arguments);

  const RunOptions& options() const { return options_; }
  std::vector<std::filesystem::path> saved_cases(const ClaimDefinition& claim) const;

  // Saves the counterexample, and fills in the replay command and the build. `rerun` holds the
  // options, beyond the common ones, that repeat the run.
  void complete(Result& result, const std::vector<std::string>& rerun = {}) const;
  // Keeps the result for `report`.
  void record(const Result& result) const;
  void print(const Result& result, bool json, Detail detail);

 private:
  void show_progress(std::int64_t more, std::optional<double> margin);

  const ClaimArguments& arguments_;
  std::filesystem::path saved_folder_;
  RunOptions options_;
  Progress progress_;
  Stopwatch stopwatch_;
  std::atomic<std::int64_t> evaluations_ = 0;
  std::atomic<double> margin_;
};

}  // namespace lemmacheck::cli
