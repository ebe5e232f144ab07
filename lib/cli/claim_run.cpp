#include "cli/claim_run.hpp"

#include <fmt/format.h>

#include "cli/interrupt.hpp"
#include "cli/saved_folder.hpp"
#include "harness/run/blank_result.hpp"
#include "harness/run/result_json.hpp"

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

CaseFolders folders_of(const ClaimArguments& arguments) {
  const Project& project = arguments.project;
  return {.own = fs::absolute(arguments.saved.empty() ? project.saved : fs::path(arguments.saved)),
          .shipped = project.shipped.empty()
                         ? fs::path()
                         : (program_file().parent_path() / project.shipped).lexically_normal(),
          .expected = fs::absolute(project.work / "cases")};
}

}  // namespace

ClaimRun::ClaimRun(const ClaimArguments& arguments, RunKind kind, std::vector<std::string> rerun)
    : arguments_(arguments),
      kind_(kind),
      rerun_(std::move(rerun)),
      folders_(folders_of(arguments)),
      store_(arguments.project.work / "results") {
  if (!arguments.saved.empty()) {
    const bool replays = kind == RunKind::kCheck && !arguments.ignore_saved;
    (replays ? require_saved_folder : start_saved_folder)(arguments.saved);
  }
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
}

void ClaimRun::show_progress(std::int64_t more, std::optional<double> margin) {
  evaluations_ += more;
  margin_ = std::max(margin_, margin);
  progress_.update([&] {
    const bool has_margin = arguments_.ids.size() == 1 && margin_;
    return fmt::format("{:.0f} s, {} cases{}", stopwatch_.seconds(), evaluations_,
                       has_margin ? ", margin " + describe_margin(margin_) : "");
  });
}

std::vector<fs::path> ClaimRun::saved_cases(const ClaimDefinition& claim) const {
  return arguments_.ignore_saved ? std::vector<fs::path>() : folders_.files_of(claim.id);
}

bool ClaimRun::is_whole_check() const {
  return kind_ == RunKind::kCheck && options_.shard.count == 1;
}

void ClaimRun::announce(const ClaimDefinition& claim) const {
  if (!is_whole_check()) return;
  Result unfinished =
      faulty_result(claim, Fault::kUnfinished, "its latest check was killed, or is still running");
  describe_run(unfinished);
  try {
    store_.announce(unfinished);
  } catch (const fs::filesystem_error&) {
    return;  // Keeping its result will warn of the same.
  }
}

void ClaimRun::supervise(const std::vector<Job>& jobs, const Delivery& deliver) const {
  const double seconds = arguments_.case_seconds;
  cli::supervise(jobs, options_, seconds > 0 ? std::optional(seconds) : std::nullopt, deliver);
}

void ClaimRun::complete(Result& result) const {
  warn_on_failure([&] { folders_.save(result, kind_ == RunKind::kSearch); });
  describe_run(result);
  using enum ResultStore::Scope;
  warn_on_failure([&] { store_.keep(result, is_whole_check() ? kWholeCheck : kOther); });
}

void ClaimRun::describe_run(Result& result) const {
  std::vector<std::string> options;
  if (kind_ == RunKind::kSavedCase) options.emplace_back("--case");
  if (result.up_to > 0) options.push_back(fmt::format("--up-to {}", result.up_to));
  if (arguments_.cases > 0) options.push_back(fmt::format("--cases {}", arguments_.cases));
  if (arguments_.effort != 1) options.push_back(fmt::format("--effort {}", arguments_.effort));
  result.options = fmt::format("{}", fmt::join(options, " "));
  result.command = kind_ == RunKind::kSearch ? "search" : "check";
  result.seed = options_.seed;
  result.shard = options_.shard;
  result.build = build_id();
  result.replay = replay_command(result);
}

std::string ClaimRun::replay_command(const Result& result) const {
  const bool has_case = result.counterexample && !result.counterexample->saved.empty();
  std::vector<std::string> words = {program_file(), has_case ? "check" : result.command, result.id};
  const auto add = [&](const char* option, const auto& value) {
    words.insert(words.end(), {option, fmt::format("{}", value)});
  };
  if (has_case) add("--case", result.counterexample->saved);
  if (!has_case) words.insert(words.end(), rerun_.begin(), rerun_.end());
  if (!has_case && !arguments_.saved.empty()) add("--saved", folders_.own.string());
  if (!has_case && arguments_.ignore_saved) words.emplace_back("--no-saved");
  // A saved case of a for-all claim needs nothing more; one of a probability needs its samples.
  if (!has_case || result.replay_seed) {
    add("--seed", has_case ? *result.replay_seed : result.seed);
    if (arguments_.cases > 0) add("--cases", arguments_.cases);
    if (arguments_.effort != 1) add("--effort", arguments_.effort);
  }
  if (arguments_.case_seconds > 0) add("--case-seconds", arguments_.case_seconds);
  if (!has_case && result.shard.count > 1)
    add("--shard", fmt::format("{}/{}", result.shard.index, result.shard.count));
  std::ranges::transform(words, words.begin(), shell_word);
  return fmt::format("{}", fmt::join(words, " "));
}

void ClaimRun::print(const Result& result, bool json, Detail detail) {
  progress_.write_output(json ? to_json_line(result) + '\n' : describe(result, detail));
}

void ClaimRun::print_error(const Result& result) {
  progress_.write_error(fmt::format("lemmacheck: {}: {}\n", result.id, result.reason));
}

}  // namespace lemmacheck::cli
