#pragma once

#include <cstdint>

#include "algorithms/graph/adversaries.hpp"
#include "algorithms/graph/random_models.hpp"
#include "cli/exit_status.hpp"
#include "harness/judge/options.hpp"

namespace lemmacheck::cli {

struct SampleArguments {
  int order = 0;
  int clique_size = 0;
  std::uint64_t seed = kDefaultSeed;
  Adversary adversary = Adversary::kNone;
};

// The graph that both `sample` and `recover --sample` mean by these arguments.
PlantedClique draw_sample(const SampleArguments& arguments);

ExitStatus run_sample(const SampleArguments& arguments);

}  // namespace lemmacheck::cli
