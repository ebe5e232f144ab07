#include "report/ledger_summary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/merge.hpp"
#include "report/phrases.hpp"
#include "report/result_text.hpp"

namespace lemmacheck {

std::vector<Concern> concerns_of(const Ledger& ledger) {
  using Kind = Concern::Kind;
  std::vector<Concern> concerns;
  for (const LedgerEntry& entry : ledger) {
    const auto add = [&](Kind kind, const std::string& reason) {
      auto concern = std::ranges::find(concerns, reason, &Concern::reason);
      if (concern == concerns.end() || kind == Kind::kUnexpected)
        concern = concerns.insert(concerns.end(), {kind, reason, {}});
      concern->entries.push_back(&entry);
    };
    if (entry.result.fault) {
      add(Kind::kUnexpected, std::string(describe(*entry.result.fault)));
    } else if (entry.is_unexpected()) {
      add(Kind::kUnexpected, fmt::format("{}, but the expected verdict is “{}”", status_of(entry),
                                         to_string(entry.result.expected)));
    }
    if (!entry.missing_shards.empty())
      add(Kind::kMissingShards, fmt::format("{} ({})", describe_missing_shards(entry), entry.run));
    if (!entry.has_run) add(Kind::kNotRun, "not run");
    if (entry.is_stale) add(Kind::kStale, "stale, from another build of the program");
  }
  std::ranges::stable_sort(concerns, {}, &Concern::kind);
  return concerns;
}

std::string describe_totals(const Ledger& ledger) {
  std::vector<std::string> parts;
  const auto add = [&](std::string_view what, auto is_so) {
    if (const auto count = std::ranges::count_if(ledger, is_so); count > 0)
      parts.push_back(fmt::format("{} {}", count, what));
  };
  add("as expected", [](const LedgerEntry& entry) { return entry.has_run && !entry.fails(); });
  add("unexpected", &LedgerEntry::is_unexpected);
  add("incomplete",
      [](const LedgerEntry& entry) { return entry.fails() && !entry.is_unexpected(); });
  add("not run", [](const LedgerEntry& entry) { return !entry.has_run; });
  const auto is_same_claim = [](const LedgerEntry& a, const LedgerEntry& b) {
    return a.result.id == b.result.id;
  };
  const bool is_by_claim = std::ranges::adjacent_find(ledger, is_same_claim) == ledger.end();
  const auto stale = std::ranges::count_if(ledger, &LedgerEntry::is_stale);
  return fmt::format("{}: {}{}", counted(std::ssize(ledger), is_by_claim ? "claim" : "run"),
                     fmt::join(parts, ", "), stale > 0 ? fmt::format("; {} stale", stale) : "");
}

std::string_view status_of(const LedgerEntry& entry) {
  return entry.has_run ? to_string(entry.result.verdict) : "not run";
}

}  // namespace lemmacheck
