#include <fmt/core.h>

#include <algorithm>

#include "report/ledger_summary.hpp"
#include "report/merge.hpp"
#include "report/page/figures.hpp"
#include "report/page/views.hpp"
#include "report/phrases.hpp"
#include "report/result_text.hpp"

namespace lemmacheck::views {
namespace {

Json facts_of(const LedgerEntry& entry) {
  const Result& result = entry.result;
  Json facts = Json::array();
  const auto add = [&](std::string_view label, const std::string& text) {
    if (!text.empty()) facts.push_back({{"label", label}, {"text", text}});
  };
  add("Remark", result.remark);
  add("Because", result.reason);
  if (result.expected != Verdict::kHolds || entry.fails())
    add("Expected", std::string(to_string(result.expected)));
  if (!entry.has_run) return facts;
  if (!entry.missing_shards.empty()) add("Shards", describe_missing_shards(entry));
  const auto add_count = [&](std::string_view label, std::int64_t count) {
    if (count > 0) add(label, std::to_string(count));
  };
  add("Decided",
      fmt::format("{} of {}", result.counts.cases, counted(result.counts.total(), "case")));
  add_count("Tight", result.counts.tight);
  for (const auto& [name, count] : result.counts.classes) add_count("With " + name, count);
  add_count("Undecided", result.counts.undecided);
  if (result.counts.skipped > 0) add("Past a limit", describe_skipped(result));
  add_count("Left out as too wide to count", result.counts.unsettled);
  add_count("Settled in higher precision", result.counts.climbed);
  add_count("Saved cases", result.saved_cases);
  for (const std::string& file : result.passed_over) add("Passed over", describe_passed_over(file));
  for (const std::string& list : result.exhausted) add("Checked", list);
  add("By order", describe_by_size(result.counts));
  add("Equality", describe_tight_graphs(result.counts));
  add_count("Small cases", result.small_cases);
  add_count("Corners", result.corner_cases);
  add("Cut short", result.was_too_slow ? kTooSlow : "");
  add_count("Searched", result.search_evaluations);
  add("Power", result.power ? describe(*result.power) : "");
  add("Worst seen", result.worst_violation);
  add("Seed", std::to_string(result.seed));
  return facts;
}

// Said beside the verdict, except of a claim that holds as it should.
std::string_view standing_of(const LedgerEntry& entry) {
  if (entry.result.fault) return describe(*entry.result.fault);
  if (entry.fails()) return entry.is_unexpected() ? "unexpected" : "incomplete";
  return entry.has_run && entry.result.verdict != Verdict::kHolds ? "as expected" : "";
}

Json case_of(const Result& result) {
  if (result.counterexample) return shown_case("Counterexample", *result.counterexample);
  if (result.undecided_case) return shown_case("An undecided case", *result.undecided_case);
  return result.closest ? shown_case("Closest case", *result.closest) : Json();
}

std::string omissions_in_row(const Result& result) {
  std::string text =
      result.counts.skipped > 0 ? fmt::format("{} skipped", result.counts.skipped) : "";
  if (result.passed_over.empty()) return text;
  return fmt::format("{}{}{} passed over", text, text.empty() ? "" : ", ",
                     counted(std::ssize(result.passed_over), "saved case"));
}

Json figures_in_row(const Result& result) {
  const Counts& counts = result.counts;
  return {{"cases", abbreviated(counts.cases)},
          {"discarded", percentage(counts.discarded, counts.total())},
          {"margin", describe_margin(result.margin)},
          {"seconds", fmt::format("{:.2f} s", result.seconds)}};
}

}  // namespace

Json claim(const LedgerEntry& entry, const PageContent& content) {
  const Result& result = entry.result;
  const bool has_margins = std::ranges::max(result.counts.margins) > 0;
  return {{"id", result.id},
          {"statement", result.statement},
          {"source", result.source},
          {"status", status_of(entry)},
          {"fails", entry.fails()},
          {"standing", standing_of(entry)},
          {"is_stale", entry.is_stale},
          {"run", entry.run},
          {"omissions", omissions_in_row(result)},
          {"numbers", entry.has_run ? figures_in_row(result) : Json()},
          {"sparkline", has_margins ? figures::margin_sparkline(result.counts) : ""},
          {"histogram", has_margins ? figures::margin_histogram(result.counts) : ""},
          {"counted", result.power ? "Parameter points" : "Cases"},
          {"facts", facts_of(entry)},
          {"case", case_of(result)},
          {"relation", result.counterexample ? "violates" : "compares"},
          {"replay", entry.has_run ? result.replay : content.program + " check " + result.id},
          {"covers", coverage(content, result.id)},
          {"catches", mutation(content, result.id)}};
}

}  // namespace lemmacheck::views
