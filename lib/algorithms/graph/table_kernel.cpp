#include "algorithms/graph/table_kernel.hpp"

#include <algorithm>
#include <array>
#include <vector>

// Highway compiles the rest of this file once for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "algorithms/graph/table_kernel.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h.
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lemmacheck::table_kernel::HWY_NAMESPACE {

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

// The portable version. By symmetry, a group's bits in a column are a nibble of that vertex's row.
void add_strip(const Input& input, int first_word, int words, std::int32_t* sums) {
  const int columns = words * Graph::kWordBits;
  for (int column = 0; column < columns; ++column) {
    const int v = first_word * Graph::kWordBits + column;
    const Graph::Word* row = input.blocks[v / kBlockRows] + v % kBlockRows * input.words_per_row;
    for (int group = 0; group < input.words_per_row * kBlockGroups; ++group) {
      const auto bits = row[group / kBlockGroups] >> group % kBlockGroups * kGroupRows;
      for (int digit = 0; digit < input.digits; ++digit) {
        sums[digit * columns + column] +=
            input.tables[table_offset(group, digit, input.digits) + bits % kTableSize];
      }
    }
  }
}

#else

namespace hn = hwy::HWY_NAMESPACE;

// Byte b of a vector holds eight columns, 8b + phase for each phase.
constexpr int kPhases = 8;
constexpr int kMaxBytes = kVectorWords * sizeof(Graph::Word);
// A 16-bit total has room for this many blocks.
constexpr int kBlocksPerFlush = (1 << (16 - kDigitBits)) / kBlockGroups;

constexpr hn::CappedTag<std::uint8_t, kMaxBytes> kBytes;
constexpr hn::Repartition<std::uint16_t, decltype(kBytes)> kPairs;
using Bytes = hn::Vec<decltype(kBytes)>;
using Pairs = hn::Vec<decltype(kPairs)>;

// Exchanges the bits of `b` under the mask with the bits of `a` that lie kShift higher.
template <int kShift>
HWY_INLINE void exchange_bits(Pairs& a, Pairs& b, std::uint16_t mask) {
  const Pairs change = hn::And(hn::Xor(hn::ShiftRight<kShift>(a), b), hn::Set(kPairs, mask));
  a = hn::Xor(a, hn::ShiftLeft<kShift>(change));
  b = hn::Xor(b, change);
}

// Turns a vector of each of a group's four rows into a vector of table indices for each phase.
HWY_INLINE void store_indices(const Graph::Word* rows, std::ptrdiff_t stride,
                              std::uint8_t* HWY_RESTRICT indices) {
  const auto load = [&](int row) HWY_ATTR {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(rows + row * stride);
    return hn::BitCast(kPairs, hn::LoadU(kBytes, bytes));
  };
  const auto store = [&](Pairs nibbles, int phase) HWY_ATTR {
    const Pairs low = hn::And(nibbles, hn::Set(kPairs, 0x0f0f));
    hn::Store(hn::BitCast(kBytes, low), kBytes, indices + phase * hn::Lanes(kBytes));
  };
  const auto store_both = [&](Pairs nibbles, int phase) HWY_ATTR {
    store(nibbles, phase);
    store(hn::ShiftRight<4>(nibbles), phase + 4);
  };
  Pairs a = load(0), b = load(1), c = load(2), d = load(3);
  exchange_bits<1>(a, b, 0x5555);
  exchange_bits<1>(c, d, 0x5555);
  exchange_bits<2>(a, c, 0x3333);
  exchange_bits<2>(b, d, 0x3333);
  store_both(a, 0);
  store_both(b, 1);
  store_both(c, 2);
  store_both(d, 3);
}

// Adds a block's entries for four phases to their totals. A phase has two vectors of totals: of
// each pair of bytes read as one number, modulo 2¹⁶, and of the pair's high byte alone.
HWY_INLINE void add_four_phases(const std::uint8_t* indices, const std::uint8_t* tables,
                                std::uint16_t* HWY_RESTRICT totals) {
  const std::size_t bytes = hn::Lanes(kBytes);
  Pairs both0 = hn::Zero(kPairs), both1 = both0, both2 = both0, both3 = both0;
  Pairs high0 = both0, high1 = both0, high2 = both0, high3 = both0;
  HWY_UNROLL(8)
  for (int group = 0; group < kBlockGroups; group += 2) {
    const Bytes table = hn::LoadDup128(kBytes, tables + group * kTableSize);
    const Bytes next_table = hn::LoadDup128(kBytes, tables + (group + 1) * kTableSize);
    const auto add = [&](int phase, Pairs& both, Pairs& high) HWY_ATTR {
      const std::uint8_t* index = indices + (group * kPhases + phase) * bytes;
      const Bytes entries =
          hn::Add(hn::TableLookupBytes(table, hn::Load(kBytes, index)),
                  hn::TableLookupBytes(next_table, hn::Load(kBytes, index + kPhases * bytes)));
      both = hn::Add(both, hn::BitCast(kPairs, entries));
      high = hn::Add(high, hn::ShiftRight<8>(hn::BitCast(kPairs, entries)));
    };
    add(0, both0, high0);
    add(1, both1, high1);
    add(2, both2, high2);
    add(3, both3, high3);
  }
  const auto keep = [&](int phase, Pairs both, Pairs high) HWY_ATTR {
    std::uint16_t* total = totals + phase * bytes;
    hn::StoreU(hn::Add(both, hn::LoadU(kPairs, total)), kPairs, total);
    total += hn::Lanes(kPairs);
    hn::StoreU(hn::Add(high, hn::LoadU(kPairs, total)), kPairs, total);
  };
  keep(0, both0, high0);
  keep(1, both1, high1);
  keep(2, both2, high2);
  keep(3, both3, high3);
}

// Adds one digit's totals for a vector of columns to the first `columns` sums.
HWY_INLINE void flush(const std::uint16_t* totals, int columns, std::int32_t* HWY_RESTRICT sums) {
  const std::size_t pairs = hn::Lanes(kPairs);
  for (int pair = 0; pair < columns / (2 * kPhases); ++pair, sums += 2 * kPhases) {
    for (int phase = 0; phase < kPhases; ++phase) {
      const int both = totals[2 * phase * pairs + pair];
      const int high = totals[(2 * phase + 1) * pairs + pair];
      sums[phase] += static_cast<std::uint16_t>(both - (high << 8));
      sums[kPhases + phase] += high;
    }
  }
}

// Adds a block to the totals, which are ordered by vector, then digit, then phase.
HWY_INLINE void add_block(const Input& input, int block, int first_word, int words,
                          std::uint16_t* totals) {
  const int bytes = static_cast<int>(hn::Lanes(kBytes));
  const int step = bytes / static_cast<int>(sizeof(Graph::Word));
  const std::ptrdiff_t stride = input.words_per_row;
  const Graph::Word* rows = input.blocks[block] + first_word;
  // The hardware does not prefetch so many rows at once.
  const Graph::Word* next_rows = input.blocks[(block + 1) % input.blocks.size()] + first_word;
  alignas(kMaxBytes) std::array<std::uint8_t, kBlockGroups * kPhases * kMaxBytes> indices;
  for (int word = 0; word < words; word += step) {
    for (int group = 0; group < kBlockGroups; ++group) {
      const std::ptrdiff_t start = group * kGroupRows * stride + word;
      store_indices(rows + start, stride, &indices[group * kPhases * bytes]);
      HWY_UNROLL(4)
      for (int row = 0; row < kGroupRows; ++row) hwy::Prefetch(next_rows + start + row * stride);
    }
    for (int digit = 0; digit < input.digits; ++digit) {
      const auto* tables = input.tables + table_offset(block * kBlockGroups, digit, input.digits);
      for (int phase = 0; phase < kPhases; phase += 4, totals += 4 * bytes) {
        add_four_phases(&indices[phase * bytes], tables, totals);
      }
    }
  }
}

void add_strip(const Input& input, int first_word, int words, std::int32_t* sums) {
  const int columns = words * Graph::kWordBits;
  const int step = kPhases * static_cast<int>(hn::Lanes(kBytes));
  const int blocks = static_cast<int>(input.blocks.size());
  for (int first = 0; first < blocks; first += kBlocksPerFlush) {
    std::vector<std::uint16_t> totals((columns + step) * input.digits);
    for (int block = first; block < std::min(blocks, first + kBlocksPerFlush); ++block) {
      add_block(input, block, first_word, words, totals.data());
    }
    for (int column = 0; column < columns; column += step) {
      for (int digit = 0; digit < input.digits; ++digit) {
        flush(&totals[column * input.digits + digit * step], std::min(step, columns - column),
              sums + digit * columns + column);
      }
    }
  }
}

#endif

}  // namespace lemmacheck::table_kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lemmacheck::table_kernel {

HWY_EXPORT(add_strip);

void add_picked_entries(const Input& input, int first_word, int words, std::int32_t* sums) {
  HWY_DYNAMIC_DISPATCH(add_strip)(input, first_word, words, sums);
}

}  // namespace lemmacheck::table_kernel
#endif
