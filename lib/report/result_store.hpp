#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "harness/run/result.hpp"

namespace lemmacheck {

// The folder of results that `report` reads: see docs/report.md. For each claim it may hold
//   ID.json        the latest whole check
//   ID.findings    refutations and faults of any run, which a later run need not meet again
//   ID.unfinished  a check that has begun and not ended
// Several programs may write to it at once. Writing throws std::filesystem::filesystem_error.
class ResultStore {
 public:
  // A whole check is a `check` or `test` without --input, --case or --shard.
  enum class Scope { kWholeCheck, kOther };

  explicit ResultStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

  // Says that a whole check begins. `unfinished` stands for it until its result is kept.
  void announce(const Result& unfinished) const;
  void keep(const Result& result, Scope scope) const;

  // The gravest of what is kept for the claim. Throws InputError for a damaged file.
  std::optional<Result> standing_result(const std::string& id) const;

 private:
  void update_findings(const Result& result, Scope scope) const;
  void update_check(const Result& result) const;

  std::filesystem::path folder_;
};

}  // namespace lemmacheck
