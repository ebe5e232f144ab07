#pragma once

#include "harness/run/case_folders.hpp"
#include "harness/run/conclude.hpp"
#include "harness/search/search.hpp"
#include "io/labelled_graph.hpp"

// The first step of a run: which cases are judged. Each attack ends at its first violation.
namespace lemmacheck {

struct Evidence {
  Tally tally;
  Standard standard;
  std::int64_t small_cases = 0;
  std::int64_t corner_cases = 0;
  std::int64_t search_evaluations = 0;
  std::vector<std::string> exhausted{};
  bool was_too_slow = false;
};

enum class Cases { kGivenAlone, kGivenAndGenerated };

// The given cases must have their members.
Evidence attack(const ClaimDefinition& claim, const std::vector<GivenCase>& given, Cases cases,
                const RunOptions& options);

Evidence attack_by_search(const ClaimDefinition& claim, const SearchBudget& budget,
                          const RunOptions& options);

Evidence attack_with_graphs(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                            const std::string& file, const RunOptions& options);

Evidence attack_with_all_graphs(const ClaimDefinition& claim, int order, const RunOptions& options);

}  // namespace lemmacheck
