#include "harness/run/conclude.hpp"

#include <fmt/core.h>

namespace lemmacheck {
namespace {

std::string why_undecided(const Counts& counts, const Outcome& example) {
  const std::int64_t met = counts.total() - counts.discarded;
  switch (example.kind) {
    case Outcome::Kind::kBroken:
      return fmt::format("in {} of {} cases: {}", counts.broken, met, example.error);
    case Outcome::Kind::kSkipped:
      return fmt::format("{} of {} cases were past a limit: {}", counts.skipped, met,
                         example.error);
    case Outcome::Kind::kUnsettled:
      return fmt::format("in {} of {} cases the error bounds were too wide", counts.unsettled, met);
    default:
      return fmt::format("{} of {} cases could not be decided; in one, {}", counts.undecided, met,
                         example.error);
  }
}

// Empty if it is not.
std::string why_vacuous(const Counts& counts, const Standard& standard, const Outcome& example) {
  if (counts.cases + counts.unsettled >= standard.fewest_cases) {
    if (const auto missing = counts.missing_class(standard.required_classes))
      return fmt::format("no case was in the class \"{}\". Make the generator reach it", *missing);
    const auto idle = standard.needs_premises ? counts.idle_premise() : std::nullopt;
    return idle ? why_idle(*idle) : "";
  }
  if (standard.is_one_case) {
    return counts.total() == 0 ? "the case is not of the kind that the claim's generator gives"
                               : "the case does not meet the hypothesis";
  }
  const std::string failed =
      example.comparison ? ". One failed on  " + example.describe_comparison() : "";
  if (example.is_empty_bound && counts.cases == 0) {
    return "the bound says nothing: it allows failure with probability 1 or more at every point "
           "tried" +
           failed;
  }
  const std::string_view advice =
      2 * counts.borderline > counts.discarded
          ? "Most were ties that could not be settled: meet an equality by construction, with "
            "gen::build()"
          : "Check the hypothesis, or construct inputs that meet it with gen::build()";
  return fmt::format("{} of {} cases met the hypothesis, and {} must. {}{}", counts.cases,
                     counts.total(), standard.fewest_cases, advice, failed);
}

}  // namespace

std::string why_idle(const std::string& premise) {
  return fmt::format(
      "a part of the claim was never tested: no case met {}. Make the generator reach it", premise);
}

std::optional<Outcome::Kind> obstacle(const Counts& counts, const Standard& standard) {
  if (counts.undecided > 0) return Outcome::Kind::kUndecided;
  const std::int64_t met = counts.cases + counts.unsettled;
  if (counts.skipped > 0 && (!standard.allows_skipping || met < standard.fewest_cases))
    return Outcome::Kind::kSkipped;
  if (counts.unsettled > 0 && counts.cases == 0) return Outcome::Kind::kUnsettled;
  return std::nullopt;
}

Conclusion conclude(const Counts& counts, const Standard& standard, const Outcome& example) {
  if (example.kind == Outcome::Kind::kViolated) {
    if (standard.are_members) return {Verdict::kRefuted, ""};
    return {Verdict::kUndecided,
            "the case violates the conclusion, but cannot be shown to lie in the class: it has no "
            "recipe from which this generator makes it"};
  }
  if (obstacle(counts, standard)) return {Verdict::kUndecided, why_undecided(counts, example)};
  if (standard.is_cut_short)
    return {Verdict::kUndecided, fmt::format("interrupted after {} cases", counts.cases)};
  if (counts.powerless > 0 && counts.cases == 0) {
    return {Verdict::kUndecided,
            "there are too few samples to refute the bound at any point. Raise cases()"};
  }
  std::string reason = why_vacuous(counts, standard, example);
  const Verdict verdict = reason.empty() ? Verdict::kHolds : Verdict::kVacuous;
  return {verdict, std::move(reason)};
}

}  // namespace lemmacheck
