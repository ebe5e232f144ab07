#pragma once

#include <string>
#include <vector>

#include "report/ledger.hpp"

namespace lemmacheck {

// The shards of one run, at least one and in any order, as one result: see docs/report.md.
LedgerEntry merge_shards(std::vector<Result> shards);

// Adds the result for the next graphs of a file to that for the graphs before them. The verdicts
// merge as those of shards do.
void append_batch(Result& total, Result batch);

// "shard 2 of 4 is missing", or "shards 2, 5-7 of 8 are missing".
std::string describe_missing_shards(const LedgerEntry& entry);

}  // namespace lemmacheck
