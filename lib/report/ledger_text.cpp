#include "report/ledger_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/run/result_json.hpp"
#include "io/values/value_json.hpp"
#include "report/ledger_summary.hpp"
#include "report/phrases.hpp"
#include "report/result_text.hpp"

namespace lemmacheck {
namespace {

std::string table_row(const LedgerEntry& entry, std::size_t width) {
  const Result& result = entry.result;
  if (!entry.has_run) return fmt::format("  --   {:<{}} {}\n", result.id, width, status_of(entry));
  return fmt::format(
      "  {:<4} {:<{}} {:<9} {:>9} {:>9}  {:<11} {:>7.2f}{}{}{}\n", entry.fails() ? "FAIL" : "ok",
      result.id, width, status_of(entry), result.counts.cases,
      percentage(result.counts.discarded, result.counts.total()), describe_margin(result.margin),
      result.seconds, entry.is_stale ? "  stale" : "", entry.run.empty() ? "" : "  " + entry.run,
      summarise_omissions(result));
}

std::string table(const Ledger& ledger) {
  std::size_t width = 0;
  for (const LedgerEntry& entry : ledger) width = std::max(width, entry.result.id.size());
  std::string text;
  const std::string* subject = nullptr;
  for (const LedgerEntry& entry : ledger) {
    if (subject == nullptr || *subject != entry.result.subject) {
      subject = &entry.result.subject;
      text += fmt::format("\n{:<{}} {:<9} {:>9} {:>9}  {:<11} {:>7}\n", *subject, width + 7,
                          "verdict", "cases", "discarded", "margin", "seconds");
    }
    text += table_row(entry, width);
  }
  return text;
}

std::string describe_concern(const Concern& concern) {
  constexpr std::size_t kMostNamed = 6;
  if (concern.kind == Concern::Kind::kUnexpected)
    return describe(concern.entries.front()->result, Detail::kFull);
  std::string text =
      fmt::format("{:<4} {}:", concern.is_failure() ? "FAIL" : "note", concern.reason);
  for (std::size_t i = 0; i < std::min(kMostNamed, concern.entries.size()); ++i)
    text += (i == 0 ? " " : ", ") + concern.entries[i]->result.id;
  if (concern.entries.size() > kMostNamed)
    text += fmt::format(" and {} more", concern.entries.size() - kMostNamed);
  return text + '\n';
}

}  // namespace

std::string describe(const Ledger& ledger) {
  std::string text = table(ledger);
  std::vector<Concern> concerns = concerns_of(ledger);
  if (!concerns.empty()) text += "\nNeeds attention\n";
  // The gravest comes last, where the eye lands.
  std::ranges::reverse(concerns);
  for (const Concern& concern : concerns) text += describe_concern(concern);
  return text + '\n' + describe_totals(ledger) + '\n';
}

std::string to_json_lines(const Ledger& ledger) {
  std::string text;
  for (const LedgerEntry& entry : ledger) {
    if (!entry.has_run) continue;
    Json json = parse_json(to_json_line(entry.result));
    json["merged_shards"] = entry.shards - std::ssize(entry.missing_shards);
    json["missing_shards"] = entry.missing_shards;
    json["stale"] = entry.is_stale;
    text += one_line(json) + '\n';
  }
  return text;
}

}  // namespace lemmacheck
