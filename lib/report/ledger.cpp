#include "report/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "harness/run/blank_result.hpp"
#include "report/merge.hpp"
#include "report/phrases.hpp"
#include "report/runs.hpp"

namespace lemmacheck {
namespace {

std::string describe_run(const LedgerEntry& entry, bool has_rivals) {
  constexpr std::size_t kDigitsShown = 8;
  const Result& result = entry.result;
  if (!has_rivals && result.command == "check" && result.input.empty() && entry.shards == 1)
    return "";
  std::string text = result.command;
  if (!result.input.empty()) text += " of " + result.input;
  if (has_rivals || entry.shards > 1) text += ", " + counted(entry.shards, "shard");
  if (!has_rivals) return text;
  text += fmt::format(", seed {}, build {}", result.seed, result.build);
  if (!result.options.empty()) text += ", " + result.options;
  if (!result.saved_digest.empty())
    text += ", saved cases " + result.saved_digest.substr(0, kDigitsShown);
  if (!result.input_digest.empty())
    text += ", content " + result.input_digest.substr(0, kDigitsShown);
  return text;
}

// A claim's runs stay together, at the place of its first.
Ledger by_subject(Ledger ledger) {
  std::map<std::pair<std::string, std::size_t>, Ledger> groups;
  std::map<std::string, std::size_t> places;
  for (LedgerEntry& entry : ledger) {
    const std::size_t place = places.emplace(entry.result.id, places.size()).first->second;
    groups[{entry.result.subject, place}].push_back(std::move(entry));
  }
  ledger.clear();
  for (auto& [key, group] : groups) std::ranges::move(group, std::back_inserter(ledger));
  return ledger;
}

}  // namespace

bool LedgerEntry::is_unexpected() const {
  return has_run && !result.as_expected() &&
         (missing_shards.empty() || result.verdict == Verdict::kRefuted || result.fault);
}

Ledger ledger_of_runs(std::vector<Result> results, const std::string& build) {
  std::vector<std::vector<Result>> runs = sort_into_runs(std::move(results));
  std::map<std::string, int> runs_of_claim;
  for (const std::vector<Result>& shards : runs) ++runs_of_claim[shards.front().id];
  Ledger ledger;
  for (std::vector<Result>& shards : runs) {
    LedgerEntry& entry = ledger.emplace_back(merge_shards(std::move(shards)));
    entry.is_stale = entry.result.build != build;
    entry.run = describe_run(entry, runs_of_claim[entry.result.id] > 1);
  }
  return by_subject(std::move(ledger));
}

Ledger ledger_of_claims(const std::vector<ClaimDefinition>& claims,
                        const std::vector<Result>& results, const std::string& build) {
  const Ledger runs = ledger_of_runs(results, build);
  Ledger ledger;
  for (const ClaimDefinition& claim : claims) {
    const std::size_t before = ledger.size();
    std::ranges::copy_if(runs, std::back_inserter(ledger),
                         [&](const LedgerEntry& entry) { return entry.result.id == claim.id; });
    if (ledger.size() == before)
      ledger.push_back({.result = blank_result(claim), .has_run = false});
  }
  return by_subject(std::move(ledger));
}

}  // namespace lemmacheck
