#pragma once

#include <string>
#include <vector>

#include "cli/isolation/supervisor.hpp"
#include "cli/progress.hpp"
#include "cli/project.hpp"
#include "harness/judge/options.hpp"
#include "harness/run/case_folders.hpp"
#include "report/result_store.hpp"
#include "report/result_text.hpp"

namespace lemmacheck::cli {

// What `check`, `search` and `test` have in common.
struct ClaimArguments {
  Project project;
  std::vector<std::string> ids;
  std::uint64_t seed = kDefaultSeed;
  std::int64_t cases = 0;  // 0 if not given
  double effort = 1;
  double case_seconds = 0;  // 0 if not given
  Shard shard;
  std::string saved;  // in place of the project's folder
  bool ignore_saved = false;
  bool without_shrinking = false;
};

// Where a run takes its cases from.
enum class RunKind { kCheck, kInput, kSavedCase, kSearch };

// One run of claims from the command line: its options, progress line, and files.
class ClaimRun {
 public:
  // `rerun` holds the options, beyond the common ones, that repeat the run. Throws
  // std::invalid_argument for a --saved that will not do.
  ClaimRun(const ClaimArguments& arguments, RunKind kind, std::vector<std::string> rerun = {});

  const RunOptions& options() const { return options_; }
  std::vector<std::filesystem::path> saved_cases(const ClaimDefinition& claim) const;

  // Leaves word for `report`, should this program die before the claim has a result.
  void announce(const ClaimDefinition& claim) const;
  void supervise(const std::vector<Job>& jobs, const Delivery& deliver) const;
  // Saves the counterexample, fills in what a result says of its run, and keeps it for `report`.
  void complete(Result& result) const;

  void print(const Result& result, bool json, Detail detail);
  // The reason, on standard error.
  void print_error(const Result& result);

 private:
  void show_progress(std::int64_t more, std::optional<double> margin);
  bool is_whole_check() const;
  void describe_run(Result& result) const;
  std::string replay_command(const Result& result) const;

  const ClaimArguments& arguments_;
  RunKind kind_;
  std::vector<std::string> rerun_;
  CaseFolders folders_;
  ResultStore store_;
  RunOptions options_;
  Progress progress_;
  Stopwatch stopwatch_;
  std::int64_t evaluations_ = 0;
  std::optional<double> margin_;
};

}  // namespace lemmacheck::cli
