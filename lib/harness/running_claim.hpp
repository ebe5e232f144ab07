#pragma once

#include "harness/claim.hpp"

namespace lemmacheck {

// While it lives, marks the claim and input that this thread is working on, so that a crash can be
// reported with them.
class RunningClaim {
 public:
  RunningClaim(const ClaimDefinition& claim, const Input& input);
  ~RunningClaim();
  RunningClaim(const RunningClaim&) = delete;
  RunningClaim& operator=(const RunningClaim&) = delete;

  // Null outside a claim's body.
  static const RunningClaim* on_this_thread();

  const ClaimDefinition& claim() const { return claim_; }
  const Input& input() const { return input_; }

 private:
  const ClaimDefinition& claim_;
  const Input& input_;
  const RunningClaim* enclosing_;
};

}  // namespace lemmacheck
