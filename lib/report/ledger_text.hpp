#pragma once

#include <string>

#include "report/ledger.hpp"

namespace lemmacheck {

// For a terminal: the table of verdicts by subject, then what needs attention, then the totals.
std::string describe(const Ledger& ledger);

// A line for each run: the result's keys, and also `merged_shards`, `missing_shards` and `stale`.
std::string to_json_lines(const Ledger& ledger);

}  // namespace lemmacheck
