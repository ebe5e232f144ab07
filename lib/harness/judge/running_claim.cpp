#include "harness/judge/running_claim.hpp"

#include <utility>

namespace lemmacheck {
namespace {

thread_local const RunningClaim* innermost_claim = nullptr;
RunningClaim::Observer observer_of_marks = [](const RunningClaim*) {};

}  // namespace

RunningClaim::RunningClaim(const ClaimDefinition& claim, const Input& input)
    : claim_(claim), input_(input), enclosing_(std::exchange(innermost_claim, this)) {
  observer_of_marks(this);
}

RunningClaim::~RunningClaim() {
  innermost_claim = enclosing_;
  observer_of_marks(enclosing_);
}

void RunningClaim::set_observer(Observer observer) { observer_of_marks = observer; }

}  // namespace lemmacheck
