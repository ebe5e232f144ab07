#include "harness/judge/options.hpp"

#include <algorithm>
#include <cmath>

namespace lemmacheck {

std::int64_t RunOptions::cases_for(const ClaimDefinition& claim) const {
  constexpr double kMost = 1e15;
  const double scaled = std::ceil(effort * static_cast<double>(claim.cases));
  return cases.value_or(static_cast<std::int64_t>(std::min(kMost, scaled)));
}

std::int64_t RunOptions::share_of(std::int64_t count) const {
  return (count + shard.count - 1) / shard.count;
}

std::uint64_t RunOptions::global_index(std::int64_t i) const {
  return static_cast<std::uint64_t>(i) * shard.count + shard.index - 1;
}

Random RunOptions::random_for(const ClaimDefinition& claim, std::string_view purpose) const {
  Random random(seed);
  for (const char letter : claim.id + ' ' + std::string(purpose)) random = random.stream(letter);
  return random;
}

}  // namespace lemmacheck
