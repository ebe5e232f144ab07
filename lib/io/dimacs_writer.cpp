#include "io/dimacs_writer.hpp"

#include <fmt/core.h>

#include <array>
#include <cstring>

namespace lemmacheck {
namespace {

// A short text that is appended by one copy of fixed size.
class Piece {
 public:
  static constexpr std::size_t kCapacity = 16;

  explicit Piece(const std::string& text) : size_(text.copy(characters_.data(), kCapacity)) {}

  char* copy_to(char* end) const {
    std::memcpy(end, characters_.data(), kCapacity);
    return end + size_;
  }

 private:
  std::array<char, kCapacity> characters_{};
  std::size_t size_;
};

}  // namespace

void write_dimacs(const Graph& graph, const std::vector<std::string>& comments,
                  const std::function<void(std::string_view)>& write) {
  for (const std::string& comment : comments) write("c " + comment + "\n");
  write(fmt::format("p edge {} {}\n", graph.order(), graph.edge_count()));

  std::vector<Piece> line_ends;
  line_ends.reserve(graph.order());
  for (int v = 0; v < graph.order(); ++v) line_ends.emplace_back(fmt::format("{}\n", v + 1));

  std::vector<char> lines(2 * Piece::kCapacity * graph.order());
  for (int u = 0; u < graph.order(); ++u) {
    const Piece line_start(fmt::format("e {} ", u + 1));
    char* end = lines.data();
    graph.for_each_neighbour(u, [&](int v) {
      if (u < v) end = line_ends[v].copy_to(line_start.copy_to(end));
    });
    write({lines.data(), end});
  }
}

}  // namespace lemmacheck
