#pragma once

#include <cstdint>
#include <span>

#include "algorithms/graph/graph.hpp"

// The inner loop of adjacency_product.
//
// Rows come in groups of four, and the four bits that a group has in a column pick one of the 16
// bytes of the group's table. The kernel adds up, for each column, the bytes that all groups pick.
// One byte shuffle makes that choice for a whole vector of columns.
namespace lemmacheck::table_kernel {

inline constexpr int kGroupRows = 4;
inline constexpr int kTableSize = 1 << kGroupRows;
// Two entries of this many bits can be added within a byte.
inline constexpr int kDigitBits = 7;
inline constexpr int kBlockGroups = 16;
inline constexpr int kBlockRows = kBlockGroups * kGroupRows;
// The words in the widest vector.
inline constexpr int kVectorWords = 8;

struct Input {
  // The first word of each block of a symmetric bit matrix. Every block is full, and may be read
  // for kVectorWords past its end.
  std::span<const Graph::Word* const> blocks;
  int words_per_row;
  // Each group has a table for each digit.
  int digits;
  const std::uint8_t* tables;
};

// Where a table begins. They are ordered by block, then digit, then group.
constexpr int table_offset(int group, int digit, int digits) {
  return ((group / kBlockGroups * digits + digit) * kBlockGroups + group % kBlockGroups) *
         kTableSize;
}

// Adds to sums[digit · 64 · words + c] the entries picked in column 64 · first_word + c. The SIMD
// target is chosen at run time, and all give the same result.
void add_picked_entries(const Input& input, int first_word, int words, std::int32_t* sums);

}  // namespace lemmacheck::table_kernel
