#include "io/graph6.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>

#include "io/formats/words.hpp"
#include "io/input_error.hpp"

namespace lemmacheck {
namespace {

// Each character holds six bits, high bit first, as its distance from '?'.
constexpr int kCharacterBits = 6;
constexpr char kLowestCharacter = '?';
constexpr char kHighestCharacter = '~';
constexpr char kSparseMark = ':';

bool is_six_bits(char c) { return kLowestCharacter <= c && c <= kHighestCharacter; }

class BitReader {
 public:
  explicit BitReader(std::string_view text) : text_(text) {}

  bool has(int count) const { return held_ + kCharacterBits * std::ssize(text_) >= count; }
  // At most 58 bits.
  std::uint64_t take(int count) {
    for (; held_ < count; held_ += kCharacterBits) {
      bits_ = bits_ << kCharacterBits | (text_.front() - kLowestCharacter);
      text_.remove_prefix(1);
    }
    held_ -= count;
    return bits_ >> held_ & ((std::uint64_t{1} << count) - 1);
  }

 private:
  std::string_view text_;
  std::uint64_t bits_ = 0;
  int held_ = 0;
};

// The order is one character, or '~' and three, or "~~" and six. Removes it from the text.
std::optional<std::int64_t> take_order(std::string_view& text) {
  const int marks = text.starts_with("~~") ? 2 : (text.starts_with('~') ? 1 : 0);
  const int length = std::max(1, 3 * marks);
  if (std::ssize(text) < marks + length) return std::nullopt;
  const std::uint64_t order = BitReader(text.substr(marks)).take(kCharacterBits * length);
  text.remove_prefix(marks + length);
  return static_cast<std::int64_t>(order);
}

std::int64_t triangle_length(std::int64_t order) {
  return (order * (order - 1) / 2 + kCharacterBits - 1) / kCharacterBits;
}

// One bit for each pair, in the order (0,1), (0,2), (1,2), (0,3), …
Graph decode_dense(std::string_view text, int order) {
  if (std::ssize(text) != triangle_length(order)) {
    throw InputError(
        fmt::format("the graph6 text is {}: {} vertices need {} characters after the size, not {}",
                    std::ssize(text) < triangle_length(order) ? "truncated" : "too long", order,
                    triangle_length(order), text.size()));
  }
  Graph graph(order);
  BitReader bits(text);
  const std::size_t stride = graph.words_per_row();
  for (unsigned v = 1; v < static_cast<unsigned>(order); ++v) {
    Graph::Word* const row = graph.mutable_row(static_cast<int>(v)).data();
    Graph::Word* const column = graph.mutable_row(0).data() + v / Graph::kWordBits;
    for (unsigned u = 0; u < v; ++u) {
      const Graph::Word bit = bits.take(1);
      row[u / Graph::kWordBits] |= bit << u % Graph::kWordBits;
      column[u * stride] |= bit << v % Graph::kWordBits;
    }
  }
  return graph;
}

// Pairs (b, x): b = 1 steps to the next vertex v; then x > v jumps there, and x < v is an edge.
Graph decode_sparse(std::string_view text, int order) {
  Graph graph(order);
  BitReader bits(text);
  const auto width =
      static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(order - 1, 0))));
  for (int v = 0; bits.has(1 + width);) {
    const bool is_padding = !bits.has(kCharacterBits);
    v += static_cast<int>(bits.take(1));
    const auto x = static_cast<int>(bits.take(width));
    if (std::max(v, x) >= order) {
      if (is_padding) break;
      throw InputError(fmt::format("the sparse6 text names vertex {}, but has {} vertices from 0",
                                   std::max(v, x), order));
    }
    if (x < v) graph.add_edge(x, v);
    v = std::max(v, x);
  }
  return graph;
}

}  // namespace

std::string to_graph6(const Graph& graph) {
  const int order = graph.order();
  std::string text;
  const auto append = [&](int bits) { text += static_cast<char>(kLowestCharacter + bits % 64); };
  if (order >= 63) {
    text += kHighestCharacter;
    append(order >> 2 * kCharacterBits);
    append(order >> kCharacterBits);
  }
  append(order);

  int bits = 0;
  int held = 0;
  for (int v = 1; v < order; ++v) {
    for (int u = 0; u < v; ++u) {
      bits = 2 * bits + (graph.has_edge(v, u) ? 1 : 0);
      if (++held == kCharacterBits) {
        append(bits);
        bits = held = 0;
      }
    }
  }
  if (held > 0) append(bits << (kCharacterBits - held));
  return text;
}

Graph from_graph6(std::string_view text, int max_order) {
  if (text.starts_with('&')) throw InputError("digraph6 holds a directed graph, which is not read");
  if (text.starts_with(';')) throw InputError("incremental sparse6 is not read; use nauty-copyg");
  const bool sparse = text.starts_with(kSparseMark);
  if (sparse) text.remove_prefix(1);
  if (const auto* bad = std::ranges::find_if_not(text, is_six_bits); bad != text.end()) {
    throw InputError(fmt::format("{} is not a character of graph6", io::quoted({bad, 1})));
  }
  const std::optional<std::int64_t> order = take_order(text);
  if (!order) throw InputError("the graph6 text is truncated within its size");
  if (*order > max_order) throw InputError(io::too_many_vertices(*order, max_order));
  return (sparse ? decode_sparse : decode_dense)(text, static_cast<int>(*order));
}

bool is_graph6(std::string_view text) {
  const bool sparse = text.starts_with(kSparseMark);
  if (sparse) text.remove_prefix(1);
  if (!std::ranges::all_of(text, is_six_bits)) return false;
  const std::optional<std::int64_t> order = take_order(text);
  return order &&
         (sparse || (*order <= Graph::kMaxOrder && std::ssize(text) == triangle_length(*order)));
}

}  // namespace lemmacheck
