#include "cli/claim_run.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/crash_report.hpp"
#include "cli/interrupt.hpp"
#include "harness/result_json.hpp"
#include "io/files.hpp"
#include "io/saved_cases.hpp"

namespace lemmacheck::cli {
namespace {

namespace fs = std::filesystem;

std::string shell_word(const std::string& text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string::npos) return text;
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

// A verdict is worth having even where it cannot be stored, as on a read-only disk.
void warn_on_failure(const std::function<void()>& store) {
  try {
    store();
  } catch (const fs::filesystem_error& error) {
    fmt::print(stderr, "lemmacheck: warning: cannot write {}: {}\n", error.path1().string(),
               error.code().message());
  }
}

}  // namespace

ClaimRun::ClaimRun(const ClaimArguments& arguments)
    : arguments_(arguments),
      saved_folder_(fs::absolute(arguments.saved.empty() ? arguments.project.saved
                                                         : fs::path(arguments.saved))),
      margin_(-std::numeric_limits<double>::infinity()) {
  options_.seed = arguments.seed;
  if (arguments.cases > 0) options_.cases = arguments.cases;
  options_.effort = arguments.effort;
  options_.shard = arguments.shard;
  options_.shrinks = !arguments.without_shrinking;
  options_.interrupted = interrupted;
  options_.progress = [this](std::int64_t more, std::optional<double> margin) {
    show_progress(more, margin);
  };
  catch_interrupts();
  report_crashes();
}

void ClaimRun::show_progress(std::int64_t more, std::optional<double> margin) {
  evaluations_ += more;
  if (margin > margin_.load()) margin_ = *margin;
  progress_.update([&] {
    const bool has_margin = arguments_.ids.size() == 1 && std::isfinite(margin_.load());
    return fmt::format("{:.0f} s, {} cases{}", stopwatch_.seconds(), evaluations_.load(),
                       has_margin ? ", margin " + describe_margin(margin_.load()) : "");
  });
}

std::vector<fs::path> ClaimRun::saved_cases(const ClaimDefinition& claim) const {
  if (arguments_.ignore_saved) return {};
  std::vector<fs::path> files = saved_case_files(saved_folder_, claim.id);
  if (!arguments_.project.shipped.empty()) {
    const fs::path shipped =
        (program_file().parent_path() / arguments_.project.shipped).lexically_normal();
    std::ranges::copy(saved_case_files(shipped, claim.id), std::back_inserter(files));
  }
  return files;
}

void ClaimRun::complete(Result& result, const std::vector<std::string>& rerun) const {
  result.build = build_id();
  if (result.counterexample) {
    // What `check` was expected to find it finds every time, so that need not join the sources.
    const bool is_news = !result.as_expected() || result.command == "search";
    CaseReport& report = *result.counterexample;
    const fs::path folder =
        is_news ? saved_folder_ : fs::absolute(arguments_.project.work / "cases");
    if (result.input.empty() && !report.origin.empty()) {
      report.saved = fs::absolute(report.origin);
    } else {
      warn_on_failure([&] { report.saved = save_case(folder, {result.id, report.inputs}); });
    }
  }

  const bool has_case = result.counterexample && !result.counterexample->saved.empty();
  std::vector<std::string> words = {program_file(), has_case ? "check" : result.command, result.id};
  const auto add = [&](const char* option, const auto& value) {
    words.insert(words.end(), {option, fmt::format("{}", value)});
  };
  if (has_case) add("--case", result.counterexample->saved);
  if (!has_case) words.insert(words.end(), rerun.begin(), rerun.end());
  if (!has_case && !arguments_.saved.empty()) add("--saved", saved_folder_.string());
  if (!has_case && arguments_.ignore_saved) words.emplace_back("--no-saved");
  // A saved case of a for-all claim needs nothing more; one of a probability needs its samples.
  if (!has_case || result.replay_seed) {
    add("--seed", has_case ? *result.replay_seed : result.seed);
    if (arguments_.cases > 0) add("--cases", arguments_.cases);
    if (arguments_.effort != 1) add("--effort", arguments_.effort);
  }
  if (!has_case && result.shard.count > 1)
    add("--shard", fmt::format("{}/{}", result.shard.index, result.shard.count));
  std::ranges::transform(words, words.begin(), shell_word);
  result.replay = fmt::format("{}", fmt::join(words, " "));
}

void ClaimRun::record(const Result& result) const {
  if (result.shard.count > 1 || interrupted()) return;
  warn_on_failure([&] {
    replace_file(arguments_.project.work / "results" / (result.id + ".json"),
                 to_json_line(result) + '\n');
  });
}

void ClaimRun::print(const Result& result, bool json, Detail detail) {
  progress_.write_output(json ? to_json_line(result) + '\n' : describe(result, detail));
}

}  // namespace lemmacheck::cli
