#include "harness/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/chance.hpp"
#include "harness/conclude.hpp"
#include "harness/random_cases.hpp"
#include "harness/stopwatch.hpp"
#include "io/saved_cases.hpp"

namespace lemmacheck {
namespace {

namespace fs = std::filesystem;

// Of the cases asked for, this part at least must meet the hypothesis.
constexpr std::int64_t kFewestOneIn = 10;
constexpr std::int64_t kCasesPerSearchCase = 5;

struct GivenCase {
  Specimen specimen;
  std::string file;
};

std::string list_of_types(const std::vector<std::size_t>& types) {
  std::vector<std::string_view> names(types.size());
  std::ranges::transform(types, names.begin(), type_name);
  return fmt::format("({})", fmt::join(names, ", "));
}

// The specimen, if the generator can show that it is one of its own.
std::optional<Specimen> member_of(const Source& source, const Input& input,
                                  const SavedCase& saved) {
  Input recipe;
  for (const NamedValue& named : saved.recipe) recipe.push_back(named.value);
  // An input is its own recipe where the generator knows its class, or builds it as it is.
  if (recipe.empty() || source.knows_its_class()) recipe = input;
  std::optional<Specimen> specimen;
  if (std::ssize(recipe) == source.recipe_arity())
    read({[&] { return (specimen = source.from_recipe(recipe)).has_value(); }}, {});
  if (specimen && !source.knows_its_class() && !are_identical(specimen->input, input)) return {};
  return specimen;
}

Input input_of(const ClaimDefinition& claim, const SavedCase& saved, const fs::path& file) {
  Input input;
  std::vector<std::size_t> types;
  for (const NamedValue& named : saved.inputs)
    types.push_back(input.emplace_back(named.value).index());
  if (types != claim.input_types) {
    throw InputError(fmt::format(
        "{}: this saved case holds {}, but {} takes {}. Change the file to fit, or delete it",
        file.string(), list_of_types(types), claim.id, list_of_types(claim.input_types)));
  }
  return input;
}

Tally run_given(const std::vector<GivenCase>& cases,
                const std::function<Tally(const Specimen&)>& run) {
  Tally tally;
  for (const GivenCase& given : cases) {
    if (tally.violation) break;
    Tally one = run(given.specimen);
    for (auto* trial : {&one.violation, &one.closest, &one.undecided, &one.skipped}) {
      if (!*trial) continue;
      (*trial)->origin = given.file;
      (*trial)->is_saved = true;
    }
    tally.merge(std::move(one));
  }
  return tally;
}

Result check_chance(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                    bool generate, const RunOptions& options) {
  // With room for one given point, the replay of a rejection tests at no stricter a level.
  ChanceTester tester(claim, options, std::max(1, static_cast<int>(given.size())));
  Tally tally = run_given(given, [&](const Specimen& point) { return tester.test_given(point); });
  if (generate && !tally.violation) tally.merge(tester.test_generated());
  const Standard standard{.needs_classes = generate,
                          .needs_premises = generate,
                          .allows_skipping = generate,
                          .is_cut_short = options.interrupted()};
  Result result = conclude(
      claim, tally, standard,
      [&](const Specimen& point, const Care& care) {
        return tester.judge_point(point, care.notes);
      },
      options);
  result.power = tester.power();
  result.replay_seed = tester.violation_seed();
  if (!result.power && tester.powerless_points() > 0 && result.verdict == Verdict::kVacuous) {
    result.verdict = Verdict::kUndecided;
    result.reason = "there are too few samples to refute the bound at any point. Raise cases()";
  }
  return result;
}

Result check_for_all(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                     bool generate, const RunOptions& options) {
  Tally tally = run_given(given, [&](const Specimen& specimen) {
    Tally one;
    one.add(run_trial(claim, [&] { return specimen; }, {Climb::kAll}));
    return one;
  });
  Standard standard{
      .needs_classes = generate, .needs_premises = generate, .allows_skipping = generate};
  std::int64_t search_evaluations = 0;
  if (generate && !tally.violation) {
    const std::int64_t wanted =
        claim.input_types.empty() ? 1 : options.share_of(options.cases_for(claim));
    standard.fewest_cases = tally.counts.cases + (wanted + kFewestOneIn - 1) / kFewestOneIn;
    tally.merge(run_random_cases(claim, wanted, options));
    const double search_share = claim.search_cases ? static_cast<double>(*claim.search_cases) /
                                                         static_cast<double>(claim.cases)
                                                   : 1.0 / kCasesPerSearchCase;
    const SearchBudget budget{
        .evaluations = std::llround(search_share * static_cast<double>(wanted)), .range = {}};
    if (!tally.is_over() && tally.counts.broken == 0) {
      Tally found = run_search(claim, budget, options);
      search_evaluations = found.counts.total();
      // The counts describe the generator, so the search adds only its faults to them.
      found.counts = {.undecided = found.counts.undecided,
                      .broken = found.counts.broken,
                      .skipped = found.counts.skipped,
                      .largest_size = found.counts.largest_size,
                      .classes = {}};
      tally.merge(std::move(found));
    }
    standard.is_cut_short = options.interrupted();
  }
  Result result = conclude(claim, tally, standard, judge_of(claim), options);
  result.search_evaluations = search_evaluations;
  return result;
}

Result check_with(const ClaimDefinition& claim, const std::vector<GivenCase>& given, bool generate,
                  const RunOptions& options) {
  const Stopwatch stopwatch;
  Result result = (claim.chance ? check_chance : check_for_all)(claim, given, generate, options);
  result.saved_cases = static_cast<int>(given.size());
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace

Result check_claim(const ClaimDefinition& claim, const std::vector<fs::path>& saved_cases,
                   const RunOptions& options) {
  std::vector<GivenCase> given;
  std::vector<std::string> passed_over;
  for (const fs::path& file : saved_cases) {
    const SavedCase saved = load_case(file);
    if (auto specimen = member_of(*claim.inputs, input_of(claim, saved, file), saved)) {
      given.push_back({std::move(*specimen), file});
    } else {
      passed_over.push_back(file);
    }
  }
  Result result = check_with(claim, given, true, options);
  result.passed_over = std::move(passed_over);
  return result;
}

Result replay_case(const ClaimDefinition& claim, const fs::path& saved_case,
                   const RunOptions& options) {
  const SavedCase saved = load_case(saved_case);
  const Input input = input_of(claim, saved, saved_case);
  std::optional<Specimen> specimen = member_of(*claim.inputs, input, saved);
  const bool is_member = specimen.has_value();
  // The user asked for this case, so it runs unless it is known to lie outside the class.
  if (!is_member) specimen = claim.inputs->adopt(input);
  std::vector<GivenCase> given;
  if (specimen) given.push_back({std::move(*specimen), saved_case});
  Result result = check_with(claim, given, false, options);
  if (result.verdict == Verdict::kVacuous) {
    result.reason = given.empty() ? "the case is not of the kind that the claim's generator gives"
                                  : "the case does not meet the hypothesis";
  } else if (result.verdict == Verdict::kRefuted && !is_member) {
    result.verdict = Verdict::kUndecided;
    result.reason =
        "the case violates the conclusion, but cannot be shown to lie in the class: it has no "
        "recipe from which this generator makes it";
    result.undecided_case = std::exchange(result.counterexample, std::nullopt);
  }
  return result;
}

Result search_claim(const ClaimDefinition& claim, const SearchBudget& budget,
                    const RunOptions& options) {
  if (claim.chance) {
    throw InputError(
        claim.id +
        " is probabilistic, so its samples cannot be searched. Use `check` with more --cases");
  }
  const Stopwatch stopwatch;
  const Tally tally = run_search(claim, budget, options);
  const Standard standard{.allows_skipping = true,
                          .is_cut_short = options.interrupted() && tally.counts.cases == 0};
  Result result = conclude(claim, tally, standard, judge_of(claim), options);
  result.command = "search";
  result.search_evaluations = tally.counts.total();
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace lemmacheck
