#pragma once

namespace lemmacheck {

inline constexpr int kMaxShards = 100'000;

// Part `index` of `count`, from 1.
struct Shard {
  int index = 1;
  int count = 1;
};

}  // namespace lemmacheck
