#include "harness/tally.hpp"

#include <algorithm>
#include <atomic>

#include "algorithms/numeric/parallel.hpp"

namespace lemmacheck {
namespace {

using Kind = Outcome::Kind;

bool is_closer(const Trial& trial, const std::optional<Trial>& closest) {
  return trial.outcome.margin && (!closest || trial.outcome.margin > closest->outcome.margin);
}

bool is_graver(const Trial& trial, const std::optional<Trial>& undecided) {
  return !undecided ||
         (trial.outcome.kind == Kind::kBroken && undecided->outcome.kind != Kind::kBroken);
}

}  // namespace

Counts& Counts::operator+=(const Counts& other) {
  cases += other.cases;
  tight += other.tight;
  discarded += other.discarded;
  borderline += other.borderline;
  undecided += other.undecided;
  broken += other.broken;
  std::ranges::transform(margins, other.margins, margins.begin(), std::plus());
  for (const auto& [name, count] : other.classes) classes[name] += count;
  return *this;
}

Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make) {
  Trial trial{.specimen = {}, .outcome = {}, .has_input = false};
  const auto body = [&] {
    if (!trial.has_input) trial.specimen = make();
    trial.has_input = true;
    return claim.body(trial.specimen.input);
  };
  trial.outcome = evaluate(std::cref(body));
  return trial;
}

void Tally::add(const Trial& trial) {
  const Outcome& outcome = trial.outcome;
  if (outcome.is_discarded()) {
    ++counts.discarded;
    if (!discarded) discarded = outcome;
    if (outcome.kind == Kind::kBorderline) ++counts.borderline;
    return;
  }
  if (!outcome.is_decided()) {
    ++counts.undecided;
    if (outcome.kind == Kind::kBroken) ++counts.broken;
    if (is_graver(trial, undecided)) undecided = trial;
    return;
  }
  ++counts.cases;
  if (outcome.kind == Kind::kTight) ++counts.tight;
  for (const std::string& name : outcome.classes) ++counts.classes[name];
  if (outcome.margin) {
    ++counts.margins.at(std::ranges::lower_bound(kMarginBinEnds, *outcome.margin) -
                        kMarginBinEnds.begin());
  }
  if (is_closer(trial, closest)) closest = trial;
  if (outcome.kind == Kind::kViolated && !violation) violation = trial;
}

void Tally::merge(Tally later) {
  counts += later.counts;
  if (!violation) violation = std::move(later.violation);
  if (!discarded) discarded = std::move(later.discarded);
  if (later.closest && is_closer(*later.closest, closest)) closest = std::move(later.closest);
  if (later.undecided && is_graver(*later.undecided, undecided))
    undecided = std::move(later.undecided);
}

Tally tally_in_order(std::int64_t count, const std::function<void(std::int64_t, Tally&)>& work) {
  constexpr std::int64_t kChunks = 128;
  const std::int64_t length = std::max<std::int64_t>(1, (count + kChunks - 1) / kChunks);
  std::vector<Tally> chunks((count + length - 1) / length);
  // Any violation will do to skip what comes after it.
  std::atomic<std::int64_t> violation_at = count;
  parallel_for(std::ssize(chunks), [&](std::int64_t chunk) {
    Tally tally;
    for (std::int64_t i = chunk * length; i < (chunk + 1) * length && i < violation_at; ++i) {
      work(i, tally);
      if (!tally.violation) continue;
      violation_at = std::min(i, violation_at.load());
      break;
    }
    chunks[chunk] = std::move(tally);
  });
  Tally total;
  for (Tally& chunk : chunks) {
    if (!total.violation) total.merge(std::move(chunk));
  }
  return total;
}

}  // namespace lemmacheck
