#include "report/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "report/merge.hpp"
#include "report/phrases.hpp"

namespace lemmacheck {
namespace {

std::string describe_run(const LedgerEntry& entry, bool has_rivals) {
  const Result& result = entry.result;
  if (!has_rivals && result.command == "check" && result.input.empty() && entry.shards == 1)
    return "";
  std::string text = result.command;
  if (!result.input.empty()) text += " of " + result.input;
  if (has_rivals || entry.shards > 1) text += ", " + counted(entry.shards, "shard");
  if (has_rivals) text += fmt::format(", seed {}, build {}", result.seed, result.build);
  return text;
}

LedgerEntry not_run(const ClaimDefinition& claim) {
  LedgerEntry entry{.result = {}, .has_run = false};
  entry.result.id = claim.id;
  entry.result.statement = claim.statement;
  entry.result.source = claim.source;
  entry.result.subject = claim.subject();
  entry.result.remark = claim.remark;
  entry.result.expected = claim.expected;
  return entry;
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
         (missing_shards.empty() || result.verdict == Verdict::kRefuted);
}

Ledger ledger_of_runs(std::vector<Result> results, const std::string& build) {
  using Run = std::tuple<std::string, std::string, std::string, std::uint64_t, int, std::string>;
  std::map<Run, std::size_t> places;
  std::vector<std::vector<Result>> runs;
  std::map<std::string, int> runs_of_claim;
  for (Result& result : results) {
    const auto [place, is_new] = places.emplace(
        Run(result.id, result.command, result.input, result.seed, result.shard.count, result.build),
        runs.size());
    if (is_new) {
      runs.emplace_back();
      ++runs_of_claim[result.id];
    }
    runs[place->second].push_back(std::move(result));
  }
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
    if (ledger.size() == before) ledger.push_back(not_run(claim));
  }
  return by_subject(std::move(ledger));
}

}  // namespace lemmacheck
