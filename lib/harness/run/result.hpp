#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/claim/verdict.hpp"
#include "harness/judge/counts.hpp"
#include "harness/judge/power.hpp"
#include "harness/judge/shard.hpp"
#include "io/values/plain_types.hpp"

namespace lemmacheck {

struct CaseReport {
  std::vector<NamedValue> inputs;
  std::vector<NamedValue> recipe;  // as in a SavedCase
  std::optional<double> margin;
  std::string comparison;  // both sides, with their error bounds
  std::vector<std::string> notes;
  std::string origin;               // the file and line that it was read or shrunk from, if any
  std::vector<std::string> labels;  // what that file calls the vertices 0, 1, …
  std::string saved;                // the file that holds it, if any
};

// What kept a run from ending in a judgement. It fails the claim, whatever verdict is expected.
enum class Fault {
  kCrash,       // its process died or exited
  kTimeout,     // one case took longer than it may
  kError,       // it could not be run, as with a damaged saved case
  kUnfinished,  // it was stopped from outside
};

inline constexpr std::array<std::string_view, 4> kFaultNames = {"crash", "timeout", "error",
                                                                "unfinished"};

constexpr std::string_view to_string(Fault fault) {
  return kFaultNames.at(static_cast<std::size_t>(fault));
}

struct Result {
  std::string id;
  std::string statement;
  std::string source;
  std::string subject;
  std::string remark;
  std::string command;  // "check" or "search"
  std::string input;    // the file of graphs that took the place of generated ones, if any
  Verdict expected = Verdict::kHolds;
  Verdict verdict = Verdict::kUndecided;
  std::string reason;  // for a verdict of vacuous or undecided: why, and what to do
  std::optional<Fault> fault;

  int up_to = 0;  // the order up to which all graphs took the place of generated ones
  Counts counts;  // of a check: its saved and random cases, and those of a part that ended it early
  std::int64_t small_cases = 0;
  std::int64_t corner_cases = 0;
  std::vector<std::string> exhausted;  // as in "all 12,113 connected graphs up to 8 vertices"
  bool was_too_slow = false;           // so that the clock cut short some part of a check
  std::int64_t search_evaluations = 0;
  int saved_cases = 0;                   // replayed
  std::vector<std::string> passed_over;  // saved cases that cannot be shown to lie in the class
  std::string limit;                     // the one that the first skipped case was past
  std::optional<double> margin;          // the greatest seen
  std::optional<Power> power;
  double seconds = 0;

  std::optional<CaseReport> counterexample;  // shrunk
  std::string worst_violation;               // the comparison with the greatest margin
  std::optional<CaseReport> closest;         // where there is no counterexample
  std::optional<CaseReport> undecided_case;  // where that is the verdict

  std::uint64_t seed = 0;
  std::optional<std::uint64_t> replay_seed;  // redraws the samples that refuted a probability
  Shard shard;
  std::string options;       // those that set the amount of work, such as "--effort 2"
  std::string saved_digest;  // of the saved cases that it was given, if any
  std::string input_digest;  // of the file of graphs, if that was read to its end
  std::string next;          // the claim whose result the same run prints after this one
  std::string replay;        // a shell command
  std::string build;         // identifies the program that made this result

  bool as_expected() const { return verdict == expected && !fault; }
};

}  // namespace lemmacheck
