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

std::vector<GivenCase> load_cases(const ClaimDefinition& claim,
                                  const std::vector<fs::path>& files) {
  std::vector<GivenCase> cases;
  for (const fs::path& file : files) {
    Input input;
    std::vector<std::size_t> types;
    for (NamedValue& named : load_case(file).inputs)
      types.push_back(input.emplace_back(std::move(named.value)).index());
    if (types != claim.input_types) {
      throw InputError(fmt::format(
          "{}: this saved case holds {}, but {} takes {}. Change the file to fit, or delete it",
          file.string(), list_of_types(types), claim.id, list_of_types(claim.input_types)));
    }
    if (auto specimen = claim.inputs->adopt(std::move(input)))
      cases.push_back({std::move(*specimen), file});
  }
  return cases;
}

Tally run_given(const std::vector<GivenCase>& cases,
                const std::function<Tally(const Specimen&)>& run) {
  Tally tally;
  for (const GivenCase& given : cases) {
    if (tally.violation) break;
    Tally one = run(given.specimen);
    for (auto* trial : {&one.violation, &one.closest, &one.undecided}) {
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
  ChanceTester tester(claim, options, static_cast<int>(given.size()));
  Tally tally = run_given(given, [&](const Specimen& point) { return tester.test_given(point); });
  if (generate && !tally.violation) tally.merge(tester.test_generated());
  const Standard standard{.needs_classes = generate, .is_cut_short = options.interrupted()};
  Result result = conclude(
      claim, tally, standard,
      [&](const Input& point, Notes notes) { return tester.judge(point, notes); }, options);
  result.power = tester.power();
  result.replay_seed = tester.violation_seed();
  if (!result.power && tester.powerless_points() > 0) {
    result.verdict = Verdict::kUndecided;
    result.reason = "there are too few samples to refute the bound at any point. Raise cases()";
  }
  return result;
}

Result check_for_all(const ClaimDefinition& claim, const std::vector<GivenCase>& given,
                     bool generate, const RunOptions& options) {
  Tally tally = run_given(given, [&](const Specimen& specimen) {
    Tally one;
    one.add(run_trial(claim, [&] { return specimen; }));
    return one;
  });
  Standard standard{.needs_classes = generate};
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
    if (!tally.violation && tally.counts.broken == 0) {
      Tally found = run_search(claim, budget, options);
      search_evaluations = found.counts.total();
      // The counts describe the generator, so the search adds only its faults to them.
      if (found.counts.broken == 0) found.undecided.reset();
      found.counts = {.undecided = found.counts.broken,
                      .broken = found.counts.broken,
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

Result check_with(const ClaimDefinition& claim, const std::vector<fs::path>& files, bool generate,
                  const RunOptions& options) {
  const Stopwatch stopwatch;
  const std::vector<GivenCase> given = load_cases(claim, files);
  Result result = (claim.chance ? check_chance : check_for_all)(claim, given, generate, options);
  if (!generate && result.verdict == Verdict::kVacuous) {
    result.reason = given.empty() ? "the case is not of the kind that the claim's generator gives"
                                  : "the case does not meet the hypothesis";
  }
  result.saved_cases = static_cast<int>(given.size());
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace

Result check_claim(const ClaimDefinition& claim, const std::vector<fs::path>& saved_cases,
                   const RunOptions& options) {
  return check_with(claim, saved_cases, true, options);
}

Result replay_case(const ClaimDefinition& claim, const fs::path& saved_case,
                   const RunOptions& options) {
  return check_with(claim, {saved_case}, false, options);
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
  // A search is drawn to the edge of what can be decided, so it is allowed more such cases.
  const Standard standard{.most_undecided_in_a_hundred = 50,
                          .is_cut_short = options.interrupted() && tally.counts.cases == 0};
  Result result = conclude(claim, tally, standard, judge_of(claim), options);
  result.command = "search";
  result.search_evaluations = tally.counts.total();
  result.seconds = stopwatch.seconds();
  return result;
}

}  // namespace lemmacheck
