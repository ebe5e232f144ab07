#include "report/page.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <kainjow/mustache.hpp>
#include <map>

#include "report/ledger_summary.hpp"
#include "report/page/views.hpp"
#include "report/phrases.hpp"
#include "report_templates.hpp"

namespace lemmacheck {
namespace {

namespace mustache = kainjow::mustache;

mustache::data to_mustache(const Json& json) {
  if (json.is_object()) {
    mustache::data object;
    for (const auto& [key, value] : json.items()) object.set(key, to_mustache(value));
    return object;
  }
  if (json.is_array()) {
    mustache::data list(mustache::data::type::list);
    for (const Json& item : json) list.push_back(to_mustache(item));
    return list;
  }
  if (json.is_null()) return false;
  if (json.is_boolean()) return json.get<bool>();
  const std::string text = json.is_string() ? json.get<std::string>() : json.dump();
  return text.empty() ? mustache::data(false) : mustache::data(text);
}

// The claim's id, with a number from its second run on.
std::map<const LedgerEntry*, std::string> anchors_of(const Ledger& ledger) {
  std::map<const LedgerEntry*, std::string> anchors;
  std::map<std::string, int> runs;
  for (const LedgerEntry& entry : ledger) {
    const int run = ++runs[entry.result.id];
    anchors[&entry] = entry.result.id + (run == 1 ? "" : fmt::format("-{}", run));
  }
  return anchors;
}

Json concerns_view(const Ledger& ledger) {
  const auto anchors = anchors_of(ledger);
  Json list = Json::array();
  for (const Concern& concern : concerns_of(ledger)) {
    Json claims = Json::array();
    for (const LedgerEntry* entry : concern.entries)
      claims.push_back({{"id", entry->result.id}, {"anchor", anchors.at(entry)}});
    const Result& first = concern.entries.front()->result;
    const bool is_verdict = concern.kind == Concern::Kind::kUnexpected;
    list.push_back({{"reason", concern.reason},
                    {"fails", concern.is_failure()},
                    {"statement", is_verdict ? first.statement : ""},
                    {"because", is_verdict ? first.reason : ""},
                    {"is_long", claims.size() > 8},
                    {"extent", counted(std::ssize(claims), "claim")},
                    {"claims", claims}});
  }
  return list;
}

Json subjects_view(const PageContent& content) {
  const auto anchors = anchors_of(content.ledger);
  Json subjects = Json::array();
  for (const LedgerEntry& entry : content.ledger) {
    if (subjects.empty() || subjects.back()["name"] != entry.result.subject)
      subjects.push_back({{"name", entry.result.subject}, {"number", subjects.size() + 1}});
    Json& claims = subjects.back()["claims"];
    claims.push_back(views::claim(entry, content));
    claims.back()["anchor"] = anchors.at(&entry);
    subjects.back()["count"] = subjects.back()["claims"].size();
  }
  return subjects;
}

Json totals_view(const Ledger& ledger) {
  Json totals = Json::array();
  for (const std::string_view verdict : kVerdictNames) {
    const auto count = std::ranges::count(ledger, verdict, status_of);
    if (count > 0)
      totals.push_back(
          {{"figure", count}, {"what", verdict == "holds" && count > 1 ? "hold" : verdict}});
  }
  double cases = 0;
  double seconds = 0;
  for (const LedgerEntry& entry : ledger) {
    cases += static_cast<double>(entry.result.counts.cases);
    seconds += entry.result.seconds;
  }
  totals.push_back({{"figure", abbreviated(std::llround(cases))}, {"what", "cases"}});
  totals.push_back({{"figure", fmt::format("{:.1f} s", seconds)}, {"what", "in all"}});
  return totals;
}

}  // namespace

std::string render_page(const PageContent& content) {
  const Ledger& ledger = content.ledger;
  const Json view = {{"style", kStyleSheet},
                     {"headline", describe_totals(ledger)},
                     {"any_fails", std::ranges::any_of(ledger, &LedgerEntry::fails)},
                     {"totals", totals_view(ledger)},
                     {"concerns", concerns_view(ledger)},
                     {"subjects", subjects_view(content)},
                     {"sweep", views::sweep(content)},
                     {"coverage", views::coverage(content)},
                     {"mutation", views::mutation(content)}};
  mustache::data data = to_mustache(view);
  for (const auto& [name, text] : kPartials) data.set(name, text);
  mustache::mustache page(kPageTemplate);
  std::string html = page.render(data);
  if (!page.is_valid())
    throw std::logic_error("the page's template is faulty: " + page.error_message());
  return html;
}

bool starts_a_page(std::string_view text) {
  return text.starts_with("<!DOCTYPE html>") &&
         text.find("<title>lemmacheck: ") != std::string_view::npos;
}

}  // namespace lemmacheck
