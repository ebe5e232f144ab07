#include "report/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "harness/run/conclude.hpp"
#include "report/phrases.hpp"

namespace lemmacheck {
namespace {

// The verdict of a run is that of its gravest shard.
int gravity(const Result& shard) {
  if (shard.verdict == Verdict::kRefuted) return 4;
  if (shard.verdict == Verdict::kUndecided) return shard.fault ? 3 : 2;
  // A part of a file need not hold a graph that meets the hypothesis. And a claim that is expected
  // to test nothing is contradicted by any shard that did.
  const bool one_shard_will_do =
      !shard.input.empty() || shard.up_to > 0 || shard.expected == Verdict::kVacuous;
  return (shard.verdict == Verdict::kHolds) == one_shard_will_do ? 1 : 0;
}

// The verdict stays that of the total.
void add_shard(Result& total, const Result& shard) {
  total.counts += shard.counts;
  total.search_evaluations += shard.search_evaluations;
  total.small_cases += shard.small_cases;
  total.corner_cases += shard.corner_cases;
  if (total.exhausted.empty()) total.exhausted = shard.exhausted;
  total.was_too_slow = total.was_too_slow || shard.was_too_slow;
  total.seconds += shard.seconds;
  total.saved_cases = std::max(total.saved_cases, shard.saved_cases);  // Each replays them all.
  for (const std::string& file : shard.passed_over) {
    if (std::ranges::count(total.passed_over, file) == 0) total.passed_over.push_back(file);
  }
  if (total.limit.empty()) total.limit = shard.limit;
  total.power = joint_power(total.power, shard.power);
  if (shard.margin > total.margin) {
    total.margin = shard.margin;
    if (!total.counterexample) total.closest = shard.closest;
  }
}

}  // namespace

LedgerEntry merge_shards(std::vector<Result> shards) {
  // Two copies of a shard can differ, if it was interrupted or timed. The graver one counts.
  std::map<int, Result*> by_index;
  for (Result& shard : shards) {
    Result*& kept = by_index[shard.shard.index];
    if (kept == nullptr || gravity(shard) > gravity(*kept)) kept = &shard;
  }
  const auto [deciding_index, deciding] = *std::ranges::max_element(
      by_index, {},
      [](const auto& item) { return std::pair(gravity(*item.second), item.second->margin); });

  LedgerEntry entry{.result = *deciding, .shards = deciding->shard.count};
  Result& total = entry.result;
  int explaining_index = deciding_index;
  // A refutation, which may be the expected verdict, must not hide that another shard crashed.
  const auto faulty =
      std::ranges::find_if(shards, [](const Result& shard) { return shard.fault.has_value(); });
  if (!total.fault && faulty != shards.end()) {
    total.fault = faulty->fault;
    total.reason = faulty->reason;
    total.undecided_case = faulty->undecided_case;
    explaining_index = faulty->shard.index;
  }
  total.shard = {};
  for (int index = 1; index <= entry.shards; ++index) {
    if (!by_index.contains(index)) {
      entry.missing_shards.push_back(index);
    } else if (index != deciding_index) {
      add_shard(total, *by_index[index]);
    }
  }
  // The shards of a list of graphs meet its premises between them.
  if (const auto idle = total.counts.idle_premise(); idle && total.verdict == Verdict::kHolds &&
                                                     entry.missing_shards.empty() &&
                                                     (total.up_to > 0 || !total.input.empty())) {
    total.verdict = Verdict::kVacuous;
    total.reason = why_idle(*idle);
    return entry;
  }
  if (entry.shards > 1 && !total.reason.empty())
    total.reason =
        fmt::format("in shard {} of {}, {}", explaining_index, entry.shards, total.reason);
  if (!entry.missing_shards.empty() && total.verdict != Verdict::kRefuted) {
    total.verdict = Verdict::kUndecided;
    total.reason =
        describe_missing_shards(entry) + (total.reason.empty() ? "" : "; " + total.reason);
  }
  return entry;
}

void append_batch(Result& total, Result batch) {
  if (gravity(batch) <= gravity(total)) {
    add_shard(total, batch);
    return;
  }
  // Of cases that are equally close, and of limits, the first in the file is kept.
  if (!batch.counterexample && total.margin >= batch.margin) batch.closest = total.closest;
  if (!total.limit.empty()) batch.limit = total.limit;
  add_shard(batch, total);
  total = std::move(batch);
}

std::string describe_missing_shards(const LedgerEntry& entry) {
  const bool is_one = entry.missing_shards.size() == 1;
  return fmt::format("{} {} of {} {} missing", is_one ? "shard" : "shards",
                     as_ranges(entry.missing_shards), entry.shards, is_one ? "is" : "are");
}

}  // namespace lemmacheck
