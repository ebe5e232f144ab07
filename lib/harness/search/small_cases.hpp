#pragma once

#include "harness/search/budget.hpp"

// Cases that are listed, and not drawn.
namespace lemmacheck {

struct Census {
  Tally tally;
  // As in "all 12,113 connected graphs up to 8 vertices". Empty if it got through nothing.
  std::string exhausted{};
};

// Small arrays, integers, indices and choices, as far as the budget goes.
Census run_small_cases(const ClaimDefinition& claim, const Budget& budget,
                       const RunOptions& options);

// Every graph of the claim's class up to isomorphism, for as many orders as the budget allows.
Census run_small_graphs(const ClaimDefinition& claim, const Budget& budget,
                        const RunOptions& options);

// Judges the claim with this graph among its inputs. `serial` numbers the graphs of a run from 1.
using JudgeGraph = std::function<Trial(const Graph&, std::int64_t serial)>;

// This shard's part of every graph up to that order. The tally lists them by order.
Census run_graphs_up_to(const ClaimDefinition& claim, int order, const JudgeGraph& judge,
                        const RunOptions& options);

// Those with more than `above` and at most `up_to` vertices.
Tally run_famous_graphs(const ClaimDefinition& claim, int above, int up_to, const Budget& budget,
                        const RunOptions& options);

}  // namespace lemmacheck
