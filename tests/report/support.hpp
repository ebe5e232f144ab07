#pragma once

#include <string>

#include "harness/run/result.hpp"

namespace lemmacheck {

inline const std::string kBuild = "this-build";

// One shard's result of ten cases.
inline Result result_of(const std::string& id, Verdict verdict = Verdict::kHolds,
                        Shard shard = {}) {
  Result result;
  result.id = id;
  result.statement = "the statement of " + id;
  result.subject = "matrices";
  result.command = "check";
  result.verdict = verdict;
  result.counts.cases = 10;
  result.shard = shard;
  result.replay = "replay of shard " + std::to_string(shard.index);
  result.build = kBuild;
  if (verdict == Verdict::kRefuted) result.counterexample.emplace().inputs = {{"t", 0.5}};
  return result;
}

inline int occurrences(const std::string& text, const std::string& part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) ++count;
  return count;
}

}  // namespace lemmacheck
