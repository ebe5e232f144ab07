#include "report/merge.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/phrases.hpp"

namespace lemmacheck {
namespace {

// The verdict of a run is that of its gravest shard.
int gravity(const Result& shard) {
  if (shard.verdict == Verdict::kRefuted) return 3;
  if (shard.verdict == Verdict::kUndecided) return 2;
  // A part of a file need not hold a graph that meets the hypothesis. And a claim that is expected
  // to test nothing is contradicted by any shard that did.
  const bool one_shard_will_do = !shard.input.empty() || shard.expected == Verdict::kVacuous;
  return (shard.verdict == Verdict::kHolds) == one_shard_will_do ? 1 : 0;
}

std::optional<Power> joint_power(const std::optional<Power>& a, const std::optional<Power>& b) {
  if (!a || !b) return a ? a : b;
  const bool b_is_keener = b->detectable_failure_rate * a->claimed_failure_rate <
                           a->detectable_failure_rate * b->claimed_failure_rate;
  Power joint = b_is_keener ? *b : *a;
  joint.points = a->points + b->points;
  return joint;
}

void add_shard(Result& total, const Result& shard) {
  total.counts += shard.counts;
  total.search_evaluations += shard.search_evaluations;
  total.seconds += shard.seconds;
  total.saved_cases = std::max(total.saved_cases, shard.saved_cases);  // Each replays them all.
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

  LedgerEntry entry{.result = std::move(*deciding), .shards = deciding->shard.count};
  Result& total = entry.result;
  total.shard = {};
  for (int index = 1; index <= entry.shards; ++index) {
    if (!by_index.contains(index)) {
      entry.missing_shards.push_back(index);
    } else if (index != deciding_index) {
      add_shard(total, *by_index[index]);
    }
  }
  if (entry.shards > 1 && !total.reason.empty())
    total.reason = fmt::format("in shard {} of {}, {}", deciding_index, entry.shards, total.reason);
  if (!entry.missing_shards.empty() && total.verdict != Verdict::kRefuted) {
    total.verdict = Verdict::kUndecided;
    total.reason =
        describe_missing_shards(entry) + (total.reason.empty() ? "" : "; " + total.reason);
  }
  return entry;
}

std::string describe_missing_shards(const LedgerEntry& entry) {
  const bool is_one = entry.missing_shards.size() == 1;
  return fmt::format("{} {} of {} {} missing", is_one ? "shard" : "shards",
                     as_ranges(entry.missing_shards), entry.shards, is_one ? "is" : "are");
}

}  // namespace lemmacheck
