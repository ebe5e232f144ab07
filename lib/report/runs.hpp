#pragma once

#include <vector>

#include "harness/run/result.hpp"

namespace lemmacheck {

// The shards of each run of each claim, in the order given. They agree in command, input and its
// content, seed, options, saved cases, number of shards and build. Where a result announces a next
// one that no shard delivered, an unfinished run of that claim is added.
std::vector<std::vector<Result>> sort_into_runs(std::vector<Result> results);

}  // namespace lemmacheck
