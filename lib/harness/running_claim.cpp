#include "harness/running_claim.hpp"

#include <utility>

namespace lemmacheck {
namespace {

thread_local const RunningClaim* innermost_claim = nullptr;

}  // namespace

RunningClaim::RunningClaim(const ClaimDefinition& claim, const Input& input)
    : claim_(claim), input_(input), enclosing_(std::exchange(innermost_claim, this)) {}

RunningClaim::~RunningClaim() { innermost_claim = enclosing_; }

const RunningClaim* RunningClaim::on_this_thread() { return innermost_claim; }

}  // namespace lemmacheck
