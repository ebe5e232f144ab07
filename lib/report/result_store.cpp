#include "report/result_store.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "harness/run/result_json.hpp"
#include "io/files.hpp"
#include "io/input_error.hpp"
#include "report/result_files.hpp"

namespace lemmacheck {
namespace {

namespace fs = std::filesystem;

constexpr const char* kCheckSuffix = ".json";
constexpr const char* kFindingsSuffix = ".findings";
constexpr const char* kUnfinishedSuffix = ".unfinished";

// Holds off other writers, where the file system can.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) {
    fs::create_directories(folder);
    descriptor_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
    flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_;
};

std::vector<Result> results_in(const fs::path& file) {
  if (!fs::exists(file)) return {};
  std::istringstream text(read_file(file));
  std::vector<Result> results = read_results(text, file);
  if (results.empty()) throw InputError(file, 1, "it holds no result");
  return results;
}

// A new result replaces a file that is damaged.
std::vector<Result> readable_results_in(const fs::path& file, const std::string& build) {
  try {
    std::vector<Result> results = results_in(file);
    std::erase_if(results, [&](const Result& result) { return result.build != build; });
    return results;
  } catch (const InputError&) {
    return {};
  }
}

bool is_refuted(const Result& result) { return result.verdict == Verdict::kRefuted; }

// Whether `later` met every case that `earlier` did. Standard input may have held anything.
bool goes_over(const Result& later, const Result& earlier) {
  const auto course = [](const Result& result) {
    return std::tie(result.command, result.input, result.seed, result.options, result.saved_digest,
                    result.shard.index, result.shard.count);
  };
  return course(later) == course(earlier) && later.input != "standard input" &&
         (later.command != "search" || later.fault || later.seconds >= earlier.seconds);
}

int precedence(const Result& result) {
  if (is_refuted(result) && !result.as_expected()) return 4;
  if (result.fault) return result.fault == Fault::kUnfinished ? 2 : 3;
  // An expected refutation settles what a check left at `holds`, but excuses no other failure.
  if (is_refuted(result)) return 0;
  return result.verdict == Verdict::kHolds ? -1 : 1;
}

}  // namespace

void ResultStore::announce(const Result& unfinished) const {
  replace_file(folder_ / (unfinished.id + kUnfinishedSuffix), to_json_line(unfinished) + '\n');
}

void ResultStore::keep(const Result& result, Scope scope) const {
  const bool is_finished = result.fault != Fault::kUnfinished;
  const bool is_whole_check = scope == Scope::kWholeCheck;
  const bool is_finding =
      is_refuted(result) || result.fault == Fault::kCrash || result.fault == Fault::kTimeout;
  if (!is_whole_check && !is_finding && !fs::exists(folder_ / (result.id + kFindingsSuffix)))
    return;
  const FolderLock lock(folder_);
  if (is_finished) update_findings(result, scope);
  if (!is_whole_check) return;
  if (is_finished) update_check(result);
  // Ctrl-C takes nothing away from a check that this build has been through, unless a case hung.
  const bool is_covered =
      is_finished ||
      (!result.undecided_case &&
       !readable_results_in(folder_ / (result.id + kCheckSuffix), result.build).empty());
  if (is_covered) {
    fs::remove(folder_ / (result.id + kUnfinishedSuffix));
  } else {
    announce(result);
  }
}

void ResultStore::update_findings(const Result& result, Scope scope) const {
  const bool is_whole_check = scope == Scope::kWholeCheck;
  // An error in what another command was given says nothing of the claim.
  if (result.fault == Fault::kError && !is_whole_check) return;
  const fs::path file = folder_ / (result.id + kFindingsSuffix);
  std::vector<Result> findings = readable_results_in(file, result.build);
  std::erase_if(findings, [&](const Result& finding) {
    if (is_refuted(finding)) return is_refuted(result);
    return finding.fault == Fault::kError ? is_whole_check : goes_over(result, finding);
  });
  if (is_refuted(result) || result.fault) findings.push_back(result);
  std::string text;
  for (const Result& finding : findings) text += to_json_line(finding) + '\n';
  if (text.empty()) {
    fs::remove(file);
  } else {
    replace_file(file, text);
  }
}

void ResultStore::update_check(const Result& result) const {
  const fs::path file = folder_ / (result.id + kCheckSuffix);
  if (is_refuted(result) ||
      std::ranges::none_of(readable_results_in(file, result.build), is_refuted))
    replace_file(file, to_json_line(result) + '\n');
}

std::optional<Result> ResultStore::standing_result(const std::string& id) const {
  std::vector<Result> kept;
  for (const char* suffix : {kCheckSuffix, kFindingsSuffix, kUnfinishedSuffix})
    std::ranges::move(results_in(folder_ / (id + suffix)), std::back_inserter(kept));
  if (kept.empty()) return std::nullopt;
  Result gravest = std::move(*std::ranges::max_element(kept, {}, precedence));
  gravest.shard = {};  // What one shard found stands without the others.
  return gravest;
}

}  // namespace lemmacheck
