#include "harness/run/case_folders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/judge/reading.hpp"
#include "io/input_error.hpp"
#include "io/saved_cases.hpp"

namespace lemmacheck {
namespace {

namespace fs = std::filesystem;

std::string why_unfit(const ClaimDefinition& claim, const SavedCase& saved) {
  std::vector<std::string_view> held(saved.inputs.size()), taken(claim.inputs->types().size());
  std::ranges::transform(saved.inputs, held.begin(), type_name, &NamedValue::value);
  std::ranges::transform(claim.inputs->types(), taken.begin(), &ValueType::name);
  return fmt::format("this saved case holds ({}), but {} takes ({}){}", fmt::join(held, ", "),
                     claim.id, fmt::join(taken, ", "), held == taken ? " with other parts" : "");
}

}  // namespace

std::vector<fs::path> CaseFolders::files_of(const std::string& claim) const {
  std::vector<fs::path> files = saved_case_files(own, claim);
  if (!shipped.empty())
    std::ranges::copy(saved_case_files(shipped, claim), std::back_inserter(files));
  return files;
}

void CaseFolders::save(Result& result, bool is_from_a_search) const {
  if (!result.counterexample) return;
  CaseReport& report = *result.counterexample;
  const bool was_saved = result.input.empty() && !report.origin.empty();
  const bool is_news = !result.as_expected() || is_from_a_search;
  report.saved =
      was_saved ? fs::absolute(report.origin)
                : save_case(is_news ? own : expected, {result.id, report.inputs, report.recipe});
}

GivenCase load_case_for(const ClaimDefinition& claim, const fs::path& file) {
  const SavedCase saved = load_case(file);
  std::optional<Input> input = converted(saved.inputs, claim.inputs->types());
  if (!input) {
    throw InputError(fmt::format("{}: {}. Change the file to fit, or delete it", file.string(),
                                 why_unfit(claim, saved)));
  }
  GivenCase given{file, std::move(*input), std::nullopt};
  // A generator that throws on the recipe does not confirm it.
  read({[&] {
         return (given.member = claim.inputs->confirm(given.input, saved.recipe)).has_value();
       }},
       {});
  return given;
}

}  // namespace lemmacheck
