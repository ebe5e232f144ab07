#pragma once

#include <exception>
#include <filesystem>
#include <vector>

#include "harness/options.hpp"
#include "harness/search.hpp"
#include "io/graph_reader.hpp"

// The four ways to run a claim. A counterexample comes back shrunk, and not yet saved. The results'
// `replay` and `build` are left to the caller.
namespace lemmacheck {

// The saved cases, then random cases, then a short search. A saved case outside the generator's
// class is passed over. One that is damaged, or does not fit the claim, throws InputError.
Result check_claim(const ClaimDefinition& claim,
                   const std::vector<std::filesystem::path>& saved_cases,
                   const RunOptions& options);

// That saved case alone.
Result replay_case(const ClaimDefinition& claim, const std::filesystem::path& saved_case,
                   const RunOptions& options);

// From scratch. Throws InputError for a probabilistic claim, whose samples may not be chosen.
Result search_claim(const ClaimDefinition& claim, const SearchBudget& budget,
                    const RunOptions& options);

bool takes_a_graph(const ClaimDefinition& claim);

struct GraphCheck {
  std::vector<Result> results;
  // The InputError that ended the file. Only the refutations above it are then among the results.
  std::exception_ptr damage = nullptr;
};

// Each claim on every graph of a file, in one pass and constant memory. Throws InputError unless
// they all take a graph.
GraphCheck check_on_graphs(const std::vector<const ClaimDefinition*>& claims, GraphReader& reader,
                           const RunOptions& options);

}  // namespace lemmacheck
