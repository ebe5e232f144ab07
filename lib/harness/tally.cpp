#include "harness/tally.hpp"

#include <algorithm>
#include <atomic>

#include "algorithms/numeric/parallel.hpp"
#include "harness/running_claim.hpp"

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

// Then what is computed from it is an algebraic number of small height, and a tie is all but
// certainly an equality.
bool is_small_and_discrete(const Value& value) {
  constexpr double kLargest = 100;
  const auto is_small_integer = [](double x) {
    return x == std::round(x) && std::abs(x) <= kLargest;
  };
  if (const auto* real = std::get_if<double>(&value)) return is_small_integer(*real);
  const Eigen::MatrixXd* entries = entries_of(value);
  return entries == nullptr || entries->unaryExpr(is_small_integer).all();
}

}  // namespace

Counts& Counts::operator+=(const Counts& other) {
  cases += other.cases;
  tight += other.tight;
  discarded += other.discarded;
  borderline += other.borderline;
  undecided += other.undecided;
  broken += other.broken;
  skipped += other.skipped;
  unsettled += other.unsettled;
  climbed += other.climbed;
  largest_size = std::max(largest_size, other.largest_size);
  std::ranges::transform(margins, other.margins, margins.begin(), std::plus());
  for (const auto& [name, count] : other.classes) classes[name] += count;
  return *this;
}

Trial run_trial(const ClaimDefinition& claim, const std::function<Specimen()>& make, Notes notes) {
  Trial trial{.specimen = {}, .outcome = {}, .has_input = false};
  const Input& input = trial.specimen.input;
  const auto body = [&] {
    if (!trial.has_input) trial.specimen = make();
    trial.has_input = true;
    const RunningClaim mark(claim, input);
    return claim.body(input);
  };
  trial.outcome = evaluate(std::cref(body), notes);
  if (trial.outcome.fails_on_a_tie && std::ranges::all_of(input, is_small_and_discrete)) {
    trial.outcome.kind = Kind::kBroken;
    trial.outcome.error =
        "the conclusion fails where the hypothesis is a tie, so this is very likely a "
        "counterexample. "
        "To be sure, decide the hypothesis exactly, as is_positive_semidefinite() and inertia() do";
  }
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
  counts.largest_size = std::max(counts.largest_size, size_of(trial.specimen.input));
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
