#include "harness/judge/tally.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

#include "algorithms/numeric/parallel.hpp"
#include "io/graph6.hpp"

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

void count_margin(Counts& counts, const Outcome& outcome, int step) {
  if (!outcome.margin) return;
  counts.margins.at(std::ranges::lower_bound(kMarginBinEnds, *outcome.margin) -
                    kMarginBinEnds.begin()) += step;
}

void count_listed(Counts& counts, const Trial& trial, int step) {
  const Graph& graph = *first_graph(trial.specimen.input);
  counts.by_size[graph.order()] += step;
  if (!trial.outcome.attains_equality || !trial.outcome.passes()) return;
  if (step > 0) {
    counts.tight_graphs.insert(to_graph6(graph));
  } else {
    counts.tight_graphs.erase(to_graph6(graph));
  }
}

// `step` is 1, or −1 to take the case back.
void count(Counts& counts, const Trial& trial, int step) {
  const Outcome& outcome = trial.outcome;
  const auto count_if = [&](std::int64_t& counter, bool is_so) { counter += is_so ? step : 0; };
  count_if(counts.cases, outcome.is_decided());
  count_if(counts.tight, outcome.kind == Kind::kTight);
  count_if(counts.discarded, outcome.is_discarded());
  count_if(counts.borderline, outcome.kind == Kind::kBorderline);
  count_if(counts.undecided, outcome.is_open());
  count_if(counts.broken, outcome.kind == Kind::kBroken);
  count_if(counts.skipped, outcome.kind == Kind::kSkipped);
  count_if(counts.unsettled, outcome.kind == Kind::kUnsettled);
  count_if(counts.climbed, outcome.has_climbed);
  if (!outcome.is_decided()) return;
  for (const std::string& name : outcome.classes) {
    counts.classes[name] += step;
    if (counts.classes[name] == 0) counts.classes.erase(name);
  }
  count_margin(counts, outcome, step);
  if (trial.is_listed) count_listed(counts, trial, step);
}

bool might_climb(const Trial& trial) {
  const Outcome& outcome = trial.outcome;
  return outcome.looseness > 0 && !outcome.has_climbed && trial.has_input && !outcome.is_open() &&
         outcome.kind != Kind::kSkipped && outcome.kind != Kind::kViolated;
}

}  // namespace

void Tally::add(Trial trial) {
  constexpr std::int64_t kMostOverlapEntries = 50'000;
  const Outcome& outcome = trial.outcome;
  const int size = size_of(trial.specimen.input);
  count(counts, trial, 1);
  cost += outcome.cost;
  constexpr double kSmallSize = 8;
  (is_discrete(trial.specimen.input) ? discrete_load : real_load) +=
      std::max(1.0, size * (size / (kSmallSize * kSmallSize)));
  if (outcome.is_decided()) counts.largest_size = std::max(counts.largest_size, size);
  keep_examples(trial);
  if (might_climb(trial) && overlap_entries < kMostOverlapEntries) {
    overlap_entries += std::int64_t{size} * size + 10;
    overlaps.push_back(std::move(trial));
  }
}

void Tally::add_summary(const Trial& trial) {
  count_margin(counts, trial.outcome, 1);
  summary = trial;
  keep_examples(trial);
}

void Tally::keep_examples(const Trial& trial) {
  const Outcome& outcome = trial.outcome;
  for (Premise premise : outcome.premises) {
    premise.is_met = premise.is_met && !outcome.is_discarded();
    add_premise(premises, premise);
  }
  if (trial.power) power = joint_power(power, trial.power);
  has_fickle_case = has_fickle_case || outcome.rests_on_rounding;
  if (outcome.is_discarded() && !discarded) discarded = outcome;
  if (outcome.is_open()) work_in_vain += outcome.work;
  if (outcome.is_open() && is_graver(trial, undecided)) undecided = trial;
  if (outcome.kind == Kind::kSkipped && !skipped) skipped = trial;
  if (outcome.kind == Kind::kUnsettled && !unsettled) unsettled = trial;
  if (outcome.kind == Kind::kViolated && !violation) violation = trial;
  if (outcome.is_decided() && is_closer(trial, closest)) closest = trial;
}

void Tally::replace(const Trial& before, Outcome outcome) {
  count(counts, before, -1);
  if (before.outcome.kind == Kind::kViolated) {
    violation.reset();
    closest.reset();
  }
  Trial after = before;
  after.outcome = std::move(outcome);
  add(std::move(after));
}

std::vector<Trial> Tally::take_overlaps() {
  overlap_entries = 0;
  discrete_load = real_load = 0;
  return std::exchange(overlaps, {});
}

void Tally::merge(Tally later) {
  counts += later.counts;
  merge_examples(std::move(later));
}

void Tally::merge_findings(Tally later) {
  counts.add_faults(later.counts);
  other_classes_.merge(later.counts.classes);
  merge_examples(std::move(later));
}

Counts Tally::all_counts() const {
  Counts all = counts;
  all.classes.insert(other_classes_.begin(), other_classes_.end());
  for (const Premise& premise : premises) all.premises[premise.name()] |= premise.is_met;
  return all;
}

void Tally::merge_examples(Tally later) {
  for (const auto first : {&Tally::violation, &Tally::skipped, &Tally::unsettled}) {
    if (!(this->*first)) this->*first = std::move(later.*first);
  }
  if (!discarded) discarded = std::move(later.discarded);
  if (later.closest && is_closer(*later.closest, closest)) closest = std::move(later.closest);
  if (later.undecided && is_graver(*later.undecided, undecided))
    undecided = std::move(later.undecided);
  for (const Premise& premise : later.premises) add_premise(premises, premise);
  if (later.summary) summary = std::move(later.summary);
  power = joint_power(power, later.power);
  cost += later.cost;
  other_classes_.merge(later.other_classes_);
  has_fickle_case = has_fickle_case || later.has_fickle_case;
  discrete_load += later.discrete_load;
  real_load += later.real_load;
  work_in_vain += later.work_in_vain;
  std::ranges::move(later.overlaps, std::back_inserter(overlaps));
}

bool Tally::is_over() const {
  constexpr std::int64_t kMostWorkInVain = 20'000'000;
  return violation || work_in_vain > kMostWorkInVain;
}

Tally tally_in_order(std::int64_t count, const std::function<void(std::int64_t, Tally&)>& work,
                     std::int64_t shortest_chunk) {
  constexpr std::int64_t kChunks = 64;
  const std::int64_t length = std::max(shortest_chunk, (count + kChunks - 1) / kChunks);
  std::vector<Tally> chunks((count + length - 1) / length);
  // Any chunk that is over will do to skip what comes after it.
  std::atomic<std::int64_t> over_at = count;
  parallel_for(std::ssize(chunks), [&](std::int64_t chunk) {
    Tally tally;
    for (std::int64_t i = chunk * length; i < (chunk + 1) * length && i < over_at; ++i) {
      work(i, tally);
      if (!tally.is_over()) continue;
      over_at = std::min(i, over_at.load());
      break;
    }
    chunks[chunk] = std::move(tally);
  });
  Tally total;
  for (Tally& chunk : chunks) {
    if (!total.is_over()) total.merge(std::move(chunk));
  }
  return total;
}

}  // namespace lemmacheck
