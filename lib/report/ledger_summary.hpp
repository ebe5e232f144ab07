#pragma once

#include <string>
#include <vector>

#include "report/ledger.hpp"

// What the terminal and the page both say of a ledger.
namespace lemmacheck {

// Entries that need attention for the same reason.
struct Concern {
  enum class Kind { kUnexpected, kMissingShards, kNotRun, kStale };

  Kind kind;
  std::string reason;
  std::vector<const LedgerEntry*> entries;

  bool is_failure() const { return kind == Kind::kUnexpected || kind == Kind::kMissingShards; }
};

// In the order of their kinds. Each unexpected verdict is a concern of its own.
std::vector<Concern> concerns_of(const Ledger& ledger);

// "3 claims: 2 as expected, 1 unexpected", and so on.
std::string describe_totals(const Ledger& ledger);

// The verdict, or "not run".
std::string_view status_of(const LedgerEntry& entry);

}  // namespace lemmacheck
