#include "cli/report_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <fstream>
#include <iostream>

#include "cli/output.hpp"
#include "cli/requested_file.hpp"
#include "cli/sweep_command.hpp"
#include "harness/claim/registry.hpp"
#include "io/input_error.hpp"
#include "report/ledger_text.hpp"
#include "report/page.hpp"
#include "report/result_files.hpp"
#include "report/result_store.hpp"
#include "report/sweep_csv.hpp"

namespace lemmacheck::cli {
namespace {

namespace fs = std::filesystem;

// A stream and not read_file(), so that a pipe will do.
std::ifstream opened(const fs::path& file) {
  std::ifstream stream(file);
  if (!stream) throw InputError(fmt::format("{}: {}", file.string(), std::strerror(errno)));
  if (fs::is_directory(file))
    throw InputError(file.string() + " is a folder. Name the files in it");
  return stream;
}

void append_results(const std::string& file, std::vector<Result>& results) {
  std::ifstream stream;
  if (file != "-") stream = opened(file);
  std::ranges::move(
      file == "-" ? read_results(std::cin, "standard input") : read_results(stream, file),
      std::back_inserter(results));
}

Ledger ledger_of_files(const std::vector<std::string>& files) {
  std::vector<Result> results;
  std::optional<std::string> empty_file;
  for (const std::string& file : files) {
    const std::size_t before = results.size();
    append_results(file, results);
    if (results.size() == before) empty_file = file == "-" ? "standard input" : file;
  }
  if (results.empty())
    throw InputError("the files hold no result. Run `check --json` or `search --json` to get some");
  Ledger ledger = ledger_of_runs(std::move(results), build_id());
  // A ledger that fails anyway says more, such as which shard is missing.
  if (empty_file && std::ranges::none_of(ledger, &LedgerEntry::fails))
    throw InputError(*empty_file + " holds no result. The run that was to write it may have died");
  return ledger;
}

Ledger recorded_ledger(const fs::path& folder) {
  const ResultStore store(folder);
  std::vector<Result> results;
  for (const ClaimDefinition& claim : registered_claims()) {
    if (std::optional<Result> result = store.standing_result(claim.id))
      results.push_back(std::move(*result));
  }
  if (results.empty())
    throw InputError(fmt::format("{} holds no result. Run `check` first", folder.string()));
  return ledger_of_claims(registered_claims(), results, build_id());
}

void add_measurements(const Project& project, PageContent& content) {
  if (const fs::path file = sweep_file(project); fs::exists(file)) {
    std::ifstream stream = opened(file);
    content.sweep = read_sweep_csv(stream, file);
    content.is_sweep_stale = fs::last_write_time(file) < fs::last_write_time(program_file());
  }
  if (const fs::path file = project.work / "coverage.json"; fs::exists(file))
    content.coverage = read_coverage(file);
  if (const fs::path file = project.work / "mutation.json"; fs::exists(file))
    content.mutation = read_mutation(file);
}

void require_replaceable(const fs::path& page) {
  if (std::error_code ignored; !fs::is_regular_file(page, ignored)) return;
  std::string start(1000, '\0');
  start.resize(opened(page).read(start.data(), std::ssize(start)).gcount());
  if (!start.empty() && !starts_a_page(start)) {
    throw std::invalid_argument(
        "the page would overwrite " + page.string() +
        ", which is not a page of lemmacheck. Give --output another name, or delete that file");
  }
}

}  // namespace

ExitStatus run_report(const ReportArguments& arguments, bool json) {
  const Project& project = arguments.project;
  const fs::path page = fs::absolute(arguments.output.empty() ? project.work / "report.html"
                                                              : fs::path(arguments.output))
                            .lexically_normal();
  for (const std::string& file : arguments.files) {
    if (std::error_code ignored; fs::equivalent(file, page, ignored))
      throw std::invalid_argument("the page would overwrite the results in " + file);
  }
  require_replaceable(page);
  PageContent content{.ledger = arguments.files.empty() ? recorded_ledger(project.work / "results")
                                                        : ledger_of_files(arguments.files),
                      .program = program_file(),
                      .folder = page.parent_path()};
  add_measurements(project, content);
  write_output(json ? to_json_lines(content.ledger) : describe(content.ledger));
  write_requested_file(page, render_page(content));
  if (json) {
    fmt::print(stderr, "{}\n", page.string());
  } else {
    write_output(page.string() + '\n');
  }
  return std::ranges::any_of(content.ledger, &LedgerEntry::fails) ? ExitStatus::kUnexpected
                                                                  : ExitStatus::kAsExpected;
}

}  // namespace lemmacheck::cli
