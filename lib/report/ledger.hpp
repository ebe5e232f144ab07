#pragma once

#include <string>
#include <vector>

#include "harness/claim/claim.hpp"
#include "harness/run/result.hpp"

namespace lemmacheck {

// One run of one claim, with its shards merged.
struct LedgerEntry {
  Result result;  // of a claim that has not run, only what the claim says of itself
  bool has_run = true;
  int shards = 1;
  std::vector<int> missing_shards{};
  bool is_stale = false;  // another build made it
  // What tells this run from the claim's others, such as "search, seed 2". Empty for a plain check.
  std::string run{};

  // Its verdict, which a missing shard could not have changed, is not the expected one.
  bool is_unexpected() const;
  bool fails() const { return is_unexpected() || !missing_shards.empty(); }
};

// By subject, and within a subject in the order given.
using Ledger = std::vector<LedgerEntry>;

// An entry for each run: see sort_into_runs(). `build` is that of the present program.
Ledger ledger_of_runs(std::vector<Result> results, const std::string& build);

// The same for these claims alone, with an entry too for each that has no result.
Ledger ledger_of_claims(const std::vector<ClaimDefinition>& claims,
                        const std::vector<Result>& results, const std::string& build);

}  // namespace lemmacheck
