#pragma once

#include <filesystem>
#include <vector>

#include "harness/judge/options.hpp"
#include "harness/run/result.hpp"
#include "harness/search/search.hpp"
#include "io/input_error.hpp"
#include "io/labelled_graph.hpp"

// The ways to run a claim. A counterexample comes back shrunk, and not yet saved. The results'
// `replay` and `build` are left to the caller.
namespace lemmacheck {

// The saved cases, then small cases, corners, random cases and a search. A saved case that cannot
// be shown to lie in the generator's class is passed over. One that is damaged, or does not fit the
// claim, throws InputError.
Result check_claim(const ClaimDefinition& claim,
                   const std::vector<std::filesystem::path>& saved_cases,
                   const RunOptions& options);

// That saved case alone.
Result replay_case(const ClaimDefinition& claim, const std::filesystem::path& saved_case,
                   const RunOptions& options);

// From scratch.
Result search_claim(const ClaimDefinition& claim, const SearchBudget& budget,
                    const RunOptions& options);

bool takes_a_graph(const ClaimDefinition& claim);

// Whether a batch of graphs that leaves the claim undecided should shrink the case that it shows.
enum class UndecidedCase { kShrink, kLeave };

// The claim, which must take a graph, on a batch of the graphs of `file`, up to the first
// violation.
Result check_on_graphs(const ClaimDefinition& claim, const std::vector<LabelledGraph>& batch,
                       const std::string& file, UndecidedCase undecided, const RunOptions& options);

// The claim, which must take a graph that its generator draws, on every graph of its class up to
// that order, smallest first.
Result check_up_to(const ClaimDefinition& claim, int order, const RunOptions& options);

}  // namespace lemmacheck
