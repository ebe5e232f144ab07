#pragma once

#include <filesystem>
#include <optional>

#include "cli/isolation/inside.hpp"

namespace lemmacheck::cli {

// The test that a refutation must pass: what its replay command does, before anything is saved.
class Replay {
 public:
  // `options` are those of the run that gave the refutation.
  Replay(const ClaimDefinition& claim, Result refutation, const RunOptions& options);
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;
  ~Replay();

  // For a fresh child with one thread.
  Assignment assignment() const;
  // The refutation if it stands, and else an undecided result.
  Result judge(const Result& replayed);

 private:
  const ClaimDefinition& claim_;
  Result refutation_;
  RunOptions options_;
  std::filesystem::path scratch_folder_;  // empty if none could be made
};

}  // namespace lemmacheck::cli
