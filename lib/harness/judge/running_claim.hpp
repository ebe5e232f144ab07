#pragma once

#include "harness/claim/claim.hpp"

namespace lemmacheck {

// While it lives, marks the claim and input that this thread is working on, so that a crash or an
// endless loop can be reported with them. Its life is what the time limit of a case bounds.
class RunningClaim {
 public:
  RunningClaim(const ClaimDefinition& claim, const Input& input);
  ~RunningClaim();
  RunningClaim(const RunningClaim&) = delete;
  RunningClaim& operator=(const RunningClaim&) = delete;

  // Called on a thread whenever its innermost mark changes, with null once it has none.
  using Observer = void (*)(const RunningClaim* innermost);
  // Set it only while no claim runs.
  static void set_observer(Observer observer);

  const ClaimDefinition& claim() const { return claim_; }
  const Input& input() const { return input_; }

 private:
  const ClaimDefinition& claim_;
  const Input& input_;
  const RunningClaim* enclosing_;
};

}  // namespace lemmacheck
