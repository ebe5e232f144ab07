#include "cli/claim_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/input_check.hpp"
#include "cli/output.hpp"
#include "cli/result_printer.hpp"
#include "cli/saved_folder.hpp"
#include "harness/claim/registry.hpp"
#include "harness/run/check.hpp"
#include "harness/run/gtest_bridge.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck::cli {
namespace {

using Claims = std::vector<const ClaimDefinition*>;

constexpr double kDefaultSearchSeconds = 10;

std::vector<std::string> ids_of(const Claims& claims) {
  std::vector<std::string> ids(claims.size());
  std::ranges::transform(claims, ids.begin(), &ClaimDefinition::id);
  return ids;
}

void check_claims(const Claims& claims, const ClaimRun& run, const Delivery& deliver) {
  std::vector<Job> jobs;
  std::vector<std::string> digests(claims.size());
  for (const ClaimDefinition* claim : claims) {
    run.announce(*claim);
    try {
      const std::vector<std::filesystem::path> saved = run.saved_cases(*claim);
      digests[jobs.size()] = digest_of(saved);
      jobs.push_back({claim, [claim, saved](const RunOptions& options) {
                        return check_claim(*claim, saved, options);
                      }});
    } catch (const std::filesystem::filesystem_error& error) {
      const std::string cause = fmt::format("{}: cannot list the saved cases: {}",
                                            error.path1().string(), error.code().message());
      jobs.push_back({claim, [cause](const RunOptions&) -> Result { throw InputError(cause); }});
    }
  }
  run.supervise(jobs, [&](std::size_t place, Result result) {
    result.saved_digest = digests[place];
    run.complete(result);
    deliver(place, std::move(result));
  });
}

ExitStatus check_saved_case(const ClaimDefinition& claim, const CheckArguments& arguments,
                            bool json) {
  const std::string& file = *arguments.saved_case;
  ClaimRun run(arguments, RunKind::kSavedCase, {"--case", file});
  ResultPrinter printer(run, {claim.id}, json);
  const auto work = [&](const RunOptions& options) { return replay_case(claim, file, options); };
  run.supervise({{&claim, work}}, [&](std::size_t place, Result result) {
    result.saved_digest = digest_of({file});
    run.complete(result);
    printer.add(place, std::move(result));
  });
  return printer.finish();
}

// As against chosen with its subject, or with all.
bool is_named(const std::string& id, const ClaimArguments& arguments) {
  return std::ranges::count(arguments.ids, id) > 0;
}

ExitStatus check_input(Claims claims, const CheckArguments& arguments, bool json) {
  std::erase_if(claims, [&](const ClaimDefinition* claim) {
    return !takes_a_graph(*claim) && !is_named(claim->id, arguments);
  });
  std::vector<std::string> rerun = {"--input", *arguments.input};
  if (!arguments.format_name.empty())
    rerun.insert(rerun.end(), {"--format", arguments.format_name});
  // Before Ctrl-C is caught, since opening a named pipe waits for its writer.
  GraphReader reader(*arguments.input, {.format = arguments.format});
  ClaimRun run(arguments, RunKind::kInput, rerun);
  auto [results, damage] = check_file(claims, reader, run);
  // A file need not meet every hypothesis, nor hold a counterexample to every false claim.
  const auto says_nothing = [&](const Result& result) {
    return !is_named(result.id, arguments) &&
           (result.verdict == Verdict::kVacuous ||
            (result.verdict == Verdict::kHolds && !result.as_expected()));
  };
  if (!std::ranges::all_of(results, says_nothing)) std::erase_if(results, says_nothing);

  // The claims that a damaged line cut short come last, and get no result.
  const auto cut_short = std::ranges::stable_partition(
      results, [&](const Result& result) { return !damage || result.fault != Fault::kError; });
  std::vector<std::string> ids(results.size());
  std::ranges::transform(results, ids.begin(), &Result::id);
  ResultPrinter printer(run, ids, json);
  for (std::size_t i = 0; i < results.size() - cut_short.size(); ++i) {
    run.complete(results[i]);
    printer.add(i, std::move(results[i]));
  }
  if (damage) std::rethrow_exception(damage);
  return printer.finish();
}

ExitStatus check_all_graphs(Claims claims, const CheckArguments& arguments, bool json) {
  std::erase_if(claims, [&](const ClaimDefinition* claim) {
    if (takes_a_graph(*claim) && claim->inputs->graphs()) return false;
    if (!is_named(claim->id, arguments)) return true;
    throw InputError(claim->id +
                     " is not about every graph of some class, so it cannot take --up-to");
  });
  if (claims.empty())
    throw InputError("no claim is about every graph of some class, so none can take --up-to");
  ClaimRun run(arguments, RunKind::kInput, {"--up-to", std::to_string(arguments.up_to)});
  ResultPrinter printer(run, ids_of(claims), json);
  std::vector<Job> jobs;
  for (const ClaimDefinition* claim : claims) {
    const auto work = [&, claim](const RunOptions& options) {
      return check_up_to(*claim, arguments.up_to, options);
    };
    jobs.push_back({.claim = claim, .work = work, .waits_between_cases = true});
  }
  run.supervise(jobs, [&](std::size_t place, Result result) {
    result.up_to = arguments.up_to;
    run.complete(result);
    printer.add(place, std::move(result));
  });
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
  if (arguments.up_to > 0) return check_all_graphs(claims, arguments, json);
  if (arguments.saved_case) return check_saved_case(*claims.front(), arguments, json);
  ClaimRun run(arguments, RunKind::kCheck);
  ResultPrinter printer(run, ids_of(claims), json);
  check_claims(claims, run,
               [&](std::size_t place, Result result) { printer.add(place, std::move(result)); });
  return printer.finish();
}

ExitStatus run_search(const SearchArguments& arguments, bool json) {
  const Claims claims = select_claims(registered_claims(), arguments.ids);
  SearchBudget budget{.use_moves = !arguments.without_moves};
  std::vector<std::string> rerun;
  if (arguments.seconds > 0 || arguments.cases == 0) {
    budget.seconds = arguments.seconds > 0 ? arguments.seconds : kDefaultSearchSeconds;
    rerun = {"--seconds", fmt::format("{}", budget.seconds)};
  }
  if (arguments.without_moves) rerun.emplace_back("--no-moves");
  ClaimRun run(arguments, RunKind::kSearch, rerun);
  if (arguments.cases > 0) budget.evaluations = run.options().share_of(arguments.cases);
  ResultPrinter printer(run, ids_of(claims), json);
  // One at a time, since each is to have all threads for its time.
  for (std::size_t i = 0; i < claims.size(); ++i) {
    const auto work = [&](const RunOptions& options) {
      return search_claim(*claims[i], budget, options);
    };
    run.supervise({{claims[i], work, budget.seconds}}, [&](std::size_t, Result result) {
      run.complete(result);
      printer.add(i, std::move(result));
    });
  }
  return printer.finish();
}

ExitStatus run_test(const TestArguments& arguments, bool /*json*/) {
  ClaimRun run(arguments, RunKind::kCheck);
  bool has_error = false;
  const auto test = [&](const ClaimDefinition& claim) {
    TestOutcome outcome{};
    check_claims({&claim}, run, [&](std::size_t, const Result& result) {
      outcome = {result.as_expected(), describe(result, Detail::kFull)};
      if (result.fault != Fault::kError) return;
      run.print_error(result);
      has_error = true;
    });
    return outcome;
  };
  const bool passed = run_as_google_tests(select_claims(registered_claims(), arguments.ids),
                                          arguments.google_test_flags, test);
  if (has_error) return ExitStatus::kError;
  return passed ? ExitStatus::kAsExpected : ExitStatus::kUnexpected;
}

}  // namespace lemmacheck::cli
