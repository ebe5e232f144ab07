#include "report/runs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace lemmacheck {
namespace {

// What the command line and the program settle, without the content of any file.
auto request_of(const std::string& id, const Result& result) {
  return std::tuple(id, result.command, result.input, result.seed, result.options,
                    result.shard.count, result.build);
}

using RunRequest = decltype(request_of("", Result()));

// A shard that stopped early has not seen all of its input.
bool knows_its_input(const Result& shard) {
  return shard.input.empty() || !shard.input_digest.empty();
}

// An unexpected counterexample is saved, and so changes what the shards that start later are given.
bool is_bound_by_its_saved_cases(const Result& shard) {
  return shard.verdict != Verdict::kRefuted || shard.expected == Verdict::kRefuted;
}

bool had_the_same_files(const Result& a, const Result& b) {
  return (a.input_digest == b.input_digest || !knows_its_input(a) || !knows_its_input(b)) &&
         (a.saved_digest == b.saved_digest || !is_bound_by_its_saved_cases(a) ||
          !is_bound_by_its_saved_cases(b));
}

Result never_delivered(const Result& before) {
  Result missing;
  missing.id = before.next;
  missing.subject = "without a result";
  missing.fault = Fault::kUnfinished;
  missing.reason =
      "its run ended after " + before.id + ", with no result for this claim or any later one";
  missing.command = before.command;
  missing.input = before.input;
  missing.seed = before.seed;
  missing.options = before.options;
  missing.build = before.build;
  return missing;
}

void add_undelivered(std::vector<Result>& results) {
  std::set<RunRequest> delivered;
  for (const Result& result : results) delivered.insert(request_of(result.id, result));
  std::vector<Result> missing;
  for (const Result& result : results) {
    if (!result.next.empty() && delivered.insert(request_of(result.next, result)).second)
      missing.push_back(never_delivered(result));
  }
  std::ranges::move(missing, std::back_inserter(results));
}

}  // namespace

std::vector<std::vector<Result>> sort_into_runs(std::vector<Result> results) {
  struct Run {
    std::size_t place;
    // The first of its shards that says most about the files.
    std::size_t spokesman = 0;
  };
  const auto knowledge = [](const Result& shard) {
    return std::pair(knows_its_input(shard), is_bound_by_its_saved_cases(shard));
  };
  add_undelivered(results);
  std::vector<std::vector<Result>> runs;
  std::map<RunRequest, std::vector<Run>> runs_of_request;
  for (Result& result : results) {
    std::vector<Run>& candidates = runs_of_request[request_of(result.id, result)];
    const auto run = std::ranges::find_if(candidates, [&](const Run& candidate) {
      return had_the_same_files(runs[candidate.place][candidate.spokesman], result);
    });
    if (run == candidates.end()) {
      candidates.push_back({.place = runs.size()});
      runs.emplace_back().push_back(std::move(result));
      continue;
    }
    std::vector<Result>& shards = runs[run->place];
    if (knowledge(result) > knowledge(shards[run->spokesman])) run->spokesman = shards.size();
    shards.push_back(std::move(result));
  }
  return runs;
}

}  // namespace lemmacheck
