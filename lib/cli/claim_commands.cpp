#include "cli/claim_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "algorithms/numeric/parallel.hpp"
#include "cli/output.hpp"
#include "harness/check.hpp"
#include "harness/gtest_bridge.hpp"
#include "harness/registry.hpp"
#include "io/value_json.hpp"

namespace lemmacheck::cli {
namespace {

using Claims = std::vector<const ClaimDefinition*>;

constexpr double kDefaultSearchSeconds = 10;

// Prints results in the order of the claims, each as soon as those before it are done.
class Printer {
 public:
  Printer(ClaimRun& run, std::size_t count, bool json) : run_(run), results_(count), json_(json) {}

  void add(std::size_t place, Result result) {
    const std::scoped_lock lock(mutex_);
    expected_ += result.as_expected() ? 1 : 0;
    results_[place] = std::move(result);
    for (; printed_ < results_.size() && results_[printed_]; ++printed_) {
      run_.print(*results_[printed_], json_, results_.size() == 1 ? Detail::kFull : Detail::kBrief);
    }
  }

  ExitStatus finish() const {
    if (!json_ && results_.size() > 1) {
      write_output(fmt::format("\n{} claims: {} as expected, {} not\n", results_.size(), expected_,
                               results_.size() - expected_));
    }
    return expected_ == results_.size() ? ExitStatus::kAsExpected : ExitStatus::kUnexpected;
  }

 private:
  ClaimRun& run_;
  std::vector<std::optional<Result>> results_;
  bool json_;
  std::mutex mutex_;
  std::size_t printed_ = 0;
  std::size_t expected_ = 0;
};

Result check_and_record(const ClaimDefinition& claim, const ClaimRun& run) {
  Result result = check_claim(claim, run.saved_cases(claim), run.options());
  run.complete(result);
  run.record(result);
  return result;
}

// As against chosen with its subject, or with all.
bool is_named(const std::string& id, const ClaimArguments& arguments) {
  return std::ranges::count(arguments.ids, id) > 0;
}

ExitStatus check_input(Claims claims, const CheckArguments& arguments, bool json) {
  std::erase_if(claims, [&](const ClaimDefinition* claim) {
    return !takes_a_graph(*claim) && !is_named(claim->id, arguments);
  });
  ClaimRun run(arguments);
  GraphReader reader(*arguments.input, {.format = arguments.format});
  auto [results, damage] = check_on_graphs(claims, reader, run.options());
  // A file need not meet every hypothesis, nor hold a counterexample to every false claim.
  const auto says_nothing = [&](const Result& result) {
    return !is_named(result.id, arguments) &&
           (result.verdict == Verdict::kVacuous ||
            (result.verdict == Verdict::kHolds && !result.as_expected()));
  };
  if (!std::ranges::all_of(results, says_nothing)) std::erase_if(results, says_nothing);

  std::vector<std::string> rerun = {"--input", *arguments.input};
  if (!arguments.format_name.empty())
    rerun.insert(rerun.end(), {"--format", arguments.format_name});
  Printer printer(run, results.size(), json);
  for (std::size_t i = 0; i < results.size(); ++i) {
    run.complete(results[i], rerun);
    printer.add(i, std::move(results[i]));
  }
  if (damage) std::rethrow_exception(damage);
  return printer.finish();
}

}  // namespace

ExitStatus run_list(const ListArguments& /*arguments*/, bool json) {
  std::string text;
  for (const ClaimDefinition& claim : registered_claims()) {
    const Json row = {{"id", claim.id},
                      {"subject", claim.subject()},
                      {"statement", claim.statement},
                      {"source", claim.source},
                      {"expected", to_string(claim.expected)},
                      {"probabilistic", !claim.body}};
    text +=
        json ? one_line(row)
             : fmt::format("{:<40} {:<8} {}", claim.id, to_string(claim.expected), claim.statement);
    text += '\n';
  }
  write_output(text);
  return ExitStatus::kAsExpected;
}

ExitStatus run_check(const CheckArguments& arguments, bool json) {
  const Claims claims = select_claims(registered_claims(), arguments.ids);
  if (arguments.saved_case && (arguments.ids.empty() || claims.size() != 1))
    throw std::invalid_argument("--case needs the id of one claim");
  if (arguments.input) return check_input(claims, arguments, json);
  ClaimRun run(arguments);
  Printer printer(run, claims.size(), json);
  if (arguments.saved_case) {
    Result result = replay_case(*claims.front(), *arguments.saved_case, run.options());
    run.complete(result, {"--case", *arguments.saved_case});
    printer.add(0, std::move(result));
  } else {
    parallel_for(std::ssize(claims),
                 [&](std::int64_t i) { printer.add(i, check_and_record(*claims[i], run)); });
  }
  return printer.finish();
}

ExitStatus run_search(const SearchArguments& arguments, bool json) {
  Claims claims = select_claims(registered_claims(), arguments.ids);
  std::erase_if(claims, [&](const ClaimDefinition* claim) {
    return claim->chance && !is_named(claim->id, arguments);
  });
  if (claims.empty())
    throw std::invalid_argument("these claims are all probabilistic, so none can be searched");
  ClaimRun run(arguments);
  SearchBudget budget{.use_moves = !arguments.without_moves};
  std::vector<std::string> rerun;
  if (arguments.cases > 0) budget.evaluations = run.options().share_of(arguments.cases);
  if (arguments.seconds > 0 || arguments.cases == 0) {
    budget.seconds = arguments.seconds > 0 ? arguments.seconds : kDefaultSearchSeconds;
    rerun = {"--seconds", fmt::format("{}", budget.seconds)};
  }
  if (arguments.without_moves) rerun.emplace_back("--no-moves");
  Printer printer(run, claims.size(), json);
  for (std::size_t i = 0; i < claims.size(); ++i) {
    Result result = search_claim(*claims[i], budget, run.options());
    run.complete(result, rerun);
    printer.add(i, std::move(result));
  }
  return printer.finish();
}

ExitStatus run_test(const TestArguments& arguments, bool /*json*/) {
  const ClaimRun run(arguments);
  const bool passed = run_as_google_tests(
      select_claims(registered_claims(), arguments.ids), arguments.google_test_flags,
      [&](const ClaimDefinition& claim) -> TestOutcome {
        const Result result = check_and_record(claim, run);
        return {result.as_expected(), describe(result, Detail::kFull)};
      });
  return passed ? ExitStatus::kAsExpected : ExitStatus::kUnexpected;
}

}  // namespace lemmacheck::cli
