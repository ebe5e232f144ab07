#include "report/result_files.hpp"

#include <algorithm>
#include <istream>
#include <limits>

#include "harness/claim/registry.hpp"
#include "harness/run/result_json.hpp"
#include "io/input_error.hpp"

namespace lemmacheck {
namespace {

// What parses may still be no result that a run could have given.
void require_plausible(const Result& result) {
  if (!is_well_formed_id(result.id)) throw std::invalid_argument("its id is ill-formed");
  if (!result.next.empty() && !is_well_formed_id(result.next))
    throw std::invalid_argument("the id of its next claim is ill-formed");
  const Counts& counts = result.counts;
  // The total of five counts over all shards must not overflow.
  const auto is_count = [](std::int64_t count) {
    return count >= 0 && count <= std::numeric_limits<std::int64_t>::max() / 5 / kMaxShards;
  };
  if (!std::ranges::all_of(counts.margins, is_count) ||
      !std::ranges::all_of(
          std::array{counts.cases, counts.tight, counts.discarded, counts.borderline,
                     counts.undecided, counts.broken, counts.skipped, counts.unsettled,
                     counts.climbed, result.search_evaluations},
          is_count)) {
    throw std::invalid_argument("one of its counts is out of range");
  }
  if (result.verdict == Verdict::kHolds && (counts.cases == 0 || result.counterexample))
    throw std::invalid_argument("it says \"holds\" with no case, or with a counterexample");
}

// Without the JSON library's "[json.exception.…] ".
std::string plain_cause(const std::string& message) {
  return message.starts_with("[json.") ? message.substr(message.find("] ") + 2) : message;
}

}  // namespace

std::vector<Result> read_results(std::istream& in, const std::string& file) {
  std::vector<Result> results;
  std::int64_t number = 1;
  for (std::string line; std::getline(in, line); ++number) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
    try {
      require_plausible(results.emplace_back(result_from_json(line)));
    } catch (const std::exception& error) {
      throw InputError(
          file, number,
          "not a result of `check --json` or `search --json`: " + plain_cause(error.what()));
    }
  }
  if (in.bad()) throw InputError(file, number, "cannot be read");
  return results;
}

}  // namespace lemmacheck
