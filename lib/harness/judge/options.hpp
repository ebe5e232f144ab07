#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "harness/claim/claim.hpp"
#include "harness/judge/judge.hpp"
#include "harness/judge/shard.hpp"

namespace lemmacheck {

inline constexpr std::uint64_t kDefaultSeed = 1;

struct RunOptions {
  std::uint64_t seed = kDefaultSeed;
  // In place of the claim's own count. Of a search, its budget of evaluations.
  std::optional<std::int64_t> cases;
  // Multiplies the claim's own count.
  double effort = 1;
  Shard shard;
  bool shrinks = true;
  bool spares_far_cases = false;  // as in Care
  // Polled from any thread. Once it is true, the run ends with what it has.
  std::function<bool()> interrupted = [] { return false; };
  // Told, from any thread, of further evaluations and of the greatest margin among them.
  std::function<void(std::int64_t, std::optional<double>)> progress = [](auto, auto) {};

  Care care(Climb climb = Climb::kSteering) const {
    return {.climb = climb, .spares_far_cases = spares_far_cases};
  }
  // The cases that the claim gets over all shards.
  std::int64_t cases_for(const ClaimDefinition& claim) const;
  // This shard's part of a count, rounded up so that no shard is idle.
  std::int64_t share_of(std::int64_t count) const;
  // The place of this shard's i-th item among those of all shards.
  std::uint64_t global_index(std::int64_t i) const;
  // Each claim has its own random numbers, for each purpose.
  Random random_for(const ClaimDefinition& claim, std::string_view purpose) const;
};

}  // namespace lemmacheck
