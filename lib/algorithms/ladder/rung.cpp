#include "algorithms/ladder/rung.hpp"

#include <cfenv>

#include "algorithms/ladder/recording.hpp"
#include "algorithms/ladder/tape.hpp"

namespace lemmacheck {
namespace {

bool is_inexact() { return std::fetestexcept(FE_INEXACT) != 0; }

}  // namespace

Rung current_rung() { return ladder::state.rung; }

RungScope::RungScope(Rung rung, Given given) : enclosing_(ladder::state) {
  ladder::state.findings = {};
  if (rung <= enclosing_.rung) return;
  if (rung >= Rung::kPrecise) tape_ = std::make_unique<ladder::Tape>(std::move(given));
  ladder::state = {.rung = rung, .is_watching = true, .tape = tape_.get(), .findings = {}};
  std::feclearexcept(FE_INEXACT);
}

RungScope::~RungScope() {
  const Findings inner = ladder::state.findings;
  ladder::state = enclosing_;
  ladder::state.findings.has_open_step |= inner.has_open_step;
  ladder::state.findings.has_declared_data |= inner.has_declared_data;
  ladder::state.findings.has_rounded |= inner.has_rounded;
}

Findings RungScope::findings() const {
  Findings found = ladder::state.findings;
  found.has_rounded = ladder::state.is_watching && (found.has_rounded || is_inexact());
  return found;
}

std::int64_t RungScope::work() const { return tape_ ? tape_->work() : 0; }

namespace ladder {

void LibraryCall::begin() {
  state.is_watching = false;
  state.findings.has_rounded |= is_inexact();
  rounding_ = std::fegetround();
  if (rounding_ != FE_TONEAREST) std::fesetround(FE_TONEAREST);
}

void LibraryCall::end() const {
  if (rounding_ != FE_TONEAREST) std::fesetround(rounding_);
  if (!state.findings.has_rounded && is_inexact()) std::feclearexcept(FE_INEXACT);
  state.is_watching = true;
}

}  // namespace ladder
}  // namespace lemmacheck
