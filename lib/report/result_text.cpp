#include "report/result_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/phrases.hpp"

namespace lemmacheck {
namespace {

class Lines {
 public:
  // Adds nothing for empty text.
  void add(std::string_view label, std::string_view text) {
    if (!text.empty()) text_ += fmt::format("  {:<15} {}\n", label, text);
  }
  // Not indented, so that it can be pasted into Python.
  void add_case(std::string_view title, const CaseReport& report,
                std::string_view comparison_label) {
    text_ += fmt::format("  {}:\n{}", title, to_python(report));
    add(comparison_label, report.comparison);
    add("from", report.origin == report.saved ? "" : report.origin);
    add("its vertices", fmt::format("{}", fmt::join(report.labels, " ")));
    add("saved as", report.saved);
  }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

std::string describe_counts(const Result& result) {
  const Counts& counts = result.counts;
  std::string text = result.input.empty()
                         ? fmt::format("{} decided", counts.cases)
                         : fmt::format("{} of {} graphs met the hypothesis",
                                       counts.cases + counts.undecided, counts.total());
  const auto add = [&](std::int64_t count, std::string_view what) {
    if (count > 0) text += fmt::format(", {} {}", count, what);
  };
  add(counts.tight, "tight");
  add(result.input.empty() ? counts.discarded : 0, "discarded");
  add(counts.borderline, "left out as ties in the hypothesis");
  add(counts.undecided, "undecided");
  if (counts.skipped > 0) text += ", " + describe_skipped(result);
  add(counts.unsettled, "left out as too wide to count");
  add(counts.climbed, "settled in higher precision");
  add(result.saved_cases, "saved");
  add(result.small_cases, "small cases");
  add(result.corner_cases, "corners");
  add(result.command == "check" ? result.search_evaluations : 0, "more in the search");
  for (const auto& [name, count] : counts.classes) add(count, "with " + name);
  if (counts.largest_size > 0) text += fmt::format("; sizes up to {}", counts.largest_size);
  return text;
}

std::string why_it_fails(const Result& result) {
  if (result.fault) return fmt::format("  ({})", describe(*result.fault));
  return result.as_expected() ? "" : fmt::format("  (expected: {})", to_string(result.expected));
}

}  // namespace

std::string_view describe(Fault fault) {
  constexpr std::array<std::string_view, kFaultNames.size()> kPhrases = {
      "crashed", "ran out of time", "could not be run", "did not finish"};
  return kPhrases.at(static_cast<std::size_t>(fault));
}

std::string describe_skipped(const Result& result) {
  return fmt::format("{} skipped{}", result.counts.skipped,
                     result.limit.empty() ? "" : " (" + result.limit + ")");
}

std::string describe_passed_over(const std::string& file) {
  return file + " cannot be shown to lie in the generator's class";
}

std::string summarise_omissions(const Result& result) {
  std::string text;
  if (result.counts.skipped > 0) text += "  " + describe_skipped(result);
  if (!result.passed_over.empty()) {
    text +=
        fmt::format("  {} passed over ({})", counted(std::ssize(result.passed_over), "saved case"),
                    fmt::join(result.passed_over, ", "));
  }
  return text;
}

std::string describe_margin(const std::optional<double>& margin) {
  if (!margin) return "none";
  return *margin == 0 ? "0 (tight)" : fmt::format("{:+.4g}", *margin);
}

std::string describe(const Power& power) {
  const auto at = [](double claimed, double detectable) {
    return fmt::format("where the claim allows failures at a rate of {:.3g}, a rate of {:.3g}",
                       claimed, detectable);
  };
  const bool has_weakest = power.weakest_claimed_failure_rate &&
                           power.weakest_detectable_failure_rate &&
                           power.weakest_claimed_failure_rate != power.claimed_failure_rate;
  return fmt::format(
      "{}; {} would be refuted 99 times in 100{}; false alarms at most {:.0e}",
      counted(power.points, "point"), at(power.claimed_failure_rate, power.detectable_failure_rate),
      has_weakest ? "; at the weakest point, " + at(*power.weakest_claimed_failure_rate,
                                                    *power.weakest_detectable_failure_rate)
                  : "",
      power.false_alarm_rate);
}

std::string describe_by_size(const Counts& counts) {
  std::vector<std::string> items;
  items.reserve(counts.by_size.size());
  for (const auto& [order, count] : counts.by_size)
    items.push_back(fmt::format("{}: {}", order, count));
  return fmt::format("{}", fmt::join(items, ", "));
}

std::string describe_tight_graphs(const Counts& counts) {
  constexpr std::size_t kMostShown = 40;
  const std::set<std::string>& graphs = counts.tight_graphs;
  if (graphs.empty()) return counts.by_size.empty() ? "" : "no graph attains it";
  const std::size_t shown = std::min(kMostShown, graphs.size());
  return fmt::format("{}{}: {}{}", graphs.size() == Counts::kMostTightGraphs ? "at least " : "",
                     counted(std::ssize(graphs), "graph"),
                     fmt::join(graphs.begin(), std::next(graphs.begin(), shown), " "),
                     shown < graphs.size() ? " … (--json lists them)" : "");
}

std::string to_python(const CaseReport& report) {
  std::string text;
  for (const auto& [name, value] : report.inputs)
    text += fmt::format("{} = {}\n", name, to_python(value));
  // What is printed of an input with error bounds is not quite the case, but its recipe is.
  std::vector<std::string> notes = report.notes;
  if (std::ranges::any_of(report.inputs, has_error_bounds, &NamedValue::value)) {
    for (const auto& [name, value] : report.recipe) {
      if (name.empty()) notes.push_back("made from " + to_python(value));
    }
  }
  for (const std::string& note : notes) {
    text += "# ";
    for (const char letter : note) text += letter == '\n' ? "\n# " : std::string(1, letter);
    text += '\n';
  }
  return text;
}

std::string describe(const Result& result, Detail detail) {
  const std::string cases =
      result.input.empty()
          ? fmt::format("{:>8} cases", result.counts.cases)
          : fmt::format("{} of {} graphs", result.counts.cases + result.counts.undecided,
                        result.counts.total());
  const std::string headline =
      fmt::format("{:<4} {:<40} {:<9} {}  margin {:<11} {:6.2f} s{}",
                  result.as_expected() ? "ok" : "FAIL", result.id, to_string(result.verdict), cases,
                  describe_margin(result.margin), result.seconds, why_it_fails(result));
  if (detail == Detail::kBrief && result.as_expected())
    return headline + summarise_omissions(result) + '\n';

  Lines lines;
  lines.add("statement", result.statement);
  lines.add("source", result.source);
  lines.add("remark", result.remark);
  lines.add("cases", describe_counts(result));
  for (const std::string& list : result.exhausted) lines.add("checked", list);
  lines.add("by order", describe_by_size(result.counts));
  lines.add("equality", describe_tight_graphs(result.counts));
  lines.add("cut short", result.was_too_slow ? kTooSlow : "");
  for (const std::string& file : result.passed_over)
    lines.add("passed over", describe_passed_over(file));
  lines.add("power", result.power ? describe(*result.power) : "");
  lines.add("because", result.reason);
  if (result.counterexample) {
    lines.add_case("counterexample", *result.counterexample, "violates");
    if (result.worst_violation != result.counterexample->comparison)
      lines.add("worst seen", result.worst_violation);
  }
  if (result.undecided_case) {
    lines.add_case(result.fault ? "the case" : "one such case", *result.undecided_case,
                   "it compares");
  } else if (!result.counterexample && result.closest && result.command == "search") {
    lines.add_case("closest case", *result.closest, "it compares");
  }
  if (result.verdict != Verdict::kHolds || !result.as_expected())
    lines.add("replay", result.replay);
  return headline + '\n' + lines.text();
}

}  // namespace lemmacheck
