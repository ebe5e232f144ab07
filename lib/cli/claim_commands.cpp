#include "cli/claim_commands.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "algorithms/numeric/parallel.hpp"
#include "cli/output.hpp"
#include "harness/check.hpp"
#include "harness/gtest_bridge.hpp"
#include "harness/registry.hpp"
#include "io/files.hpp"
#include "io/value_json.hpp"

namespace lemmacheck::cli {
namespace {

using Claims = std::vector<const ClaimDefinition*>;

constexpr double kDefaultSearchSeconds = 10;

constexpr std::string_view kStartingFile = R"(#include <lemmacheck.hpp>

using namespace lemmacheck;

// Put your own statement, generator and body in place of these.
CLAIM({}, "λ₁(A) ≥ the average degree")
    .source("Where it comes from")
    .for_all(gen::graph(), [](const Graph& g) {{
      assume(g.edge_count() > 0);
      return adjacency_spectrum(g).largest() >= average_degree(g);
    }});
)";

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
  Claims claims = select_claims(registered_claims(), arguments.ids);
  if (arguments.saved_case && (arguments.ids.empty() || claims.size() != 1))
    throw std::invalid_argument("--case needs the id of one claim");
  if (arguments.input && arguments.ids.empty()) {
    std::erase_if(claims, [](const ClaimDefinition* claim) { return !takes_a_graph(*claim); });
  }
  ClaimRun run(arguments);
  Printer printer(run, claims.size(), json);
  if (arguments.input) {
    GraphReader reader(*arguments.input, {.format = arguments.format});
    std::vector<Result> results = check_on_graphs(claims, reader, run.options());
    for (std::size_t i = 0; i < results.size(); ++i) {
      run.complete(results[i], {"--input", *arguments.input});
      printer.add(i, std::move(results[i]));
    }
  } else if (arguments.saved_case) {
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
  const Claims claims = select_claims(registered_claims(), arguments.ids);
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

ExitStatus run_new(const NewArguments& arguments, bool json) {
  const std::filesystem::path name(arguments.name);
  const std::string id = name.filename();
  if (name.empty() || *name.begin() == "saved" || !std::ranges::all_of(name, [](const auto& part) {
        return is_well_formed_id(part.string());
      })) {
    throw std::invalid_argument(
        fmt::format("\"{}\" is no name for a claim. Use lower-case letters, digits and "
                    "underscores, starting with a "
                    "letter, as in my_lemma or matrices/my_lemma",
                    arguments.name));
  }
  for (const ClaimDefinition& claim : registered_claims()) {
    if (claim.id == id)
      throw std::invalid_argument(
          fmt::format("{} is already a claim, at {}:{}", id, claim.file, claim.line));
  }
  const std::string file = (arguments.project.claims / (arguments.name + ".cpp")).string();
  if (!create_file(file, fmt::format(kStartingFile, id)))
    throw std::invalid_argument(file + " exists already");
  write_output(json ? one_line({{"id", id}, {"file", file}}) + '\n'
                    : fmt::format("{}\nEdit it, build, and run: {} check {}\n", file,
                                  program_file().string(), id));
  return ExitStatus::kAsExpected;
}

}  // namespace lemmacheck::cli
