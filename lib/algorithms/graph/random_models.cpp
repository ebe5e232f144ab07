#include "algorithms/graph/random_models.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "algorithms/numeric/parallel.hpp"

namespace lemmacheck {
namespace {

using Word = Graph::Word;
constexpr int kSide = Graph::kWordBits;
// A square of the adjacency matrix, a word to a row.
using Tile = std::array<Word, kSide>;
// A task takes this many rows of tiles, so that their mirror images fill whole cache lines.
constexpr int kTilesPerBand = 8;

// The lowest `count` bits, for 1 ≤ count ≤ 64.
Word low_bits(int count) { return ~Word{0} >> (kSide - count); }

// Sets each bit of `wanted` with exactly the given probability. Each compares a uniform number of
// its own with the probability, one binary digit at a time, until the two differ.
Word random_bits(Word wanted, double probability, Random& random) {
  if (probability == 1) return wanted;
  Word below = 0;
  for (Word tied = wanted; tied != 0 && probability > 0;) {
    const Word differs = tied & random();
    tied ^= differs;
    probability *= 2;
    if (probability >= 1) {
      below |= differs;
      probability -= 1;
    }
  }
  return below;
}

// Swaps the off-diagonal quarters of ever smaller squares. The tile is zero from row and column
// `size` on.
void transpose(Tile& tile, int size) {
  const int side = static_cast<int>(std::bit_ceil(static_cast<unsigned>(size)));
  Word left = low_bits(kSide / 2);
  for (int half = kSide / 2; half > 0; half /= 2, left ^= left << half) {
    for (int row = 0; row + half < side; row = (row + half + 1) & ~half) {
      const Word change = ((tile[row] >> half) ^ tile[row + half]) & left;
      tile[row] ^= change << half;
      tile[row + half] ^= change;
    }
  }
}

// Draws the tile (i, j) of G(n, p), j ≤ i, and merges it and its mirror image into the graph.
template <class Merge>
void draw_tile(Graph& graph, int i, int j, double probability, Random& random, Merge merge) {
  const int height = std::min(kSide, graph.order() - i * kSide);
  const int width = i == j ? height : kSide;
  Tile tile{};
  for (int row = 0; row < height; ++row) {
    tile[row] = random_bits(i == j ? low_bits(row + 1) >> 1 : ~Word{0}, probability, random);
  }
  Tile mirror = tile;
  transpose(mirror, width);
  for (int row = 0; row < height; ++row) {
    merge(graph.mutable_row(i * kSide + row)[j], i == j ? tile[row] | mirror[row] : tile[row]);
  }
  if (i == j) return;
  for (int row = 0; row < width; ++row) merge(graph.mutable_row(j * kSide + row)[i], mirror[row]);
}

// Calls merge(word of the graph, the same word of a sample of G(n, p)) once for every word.
template <class Merge>
void merge_random_graph(Graph& graph, double probability, Random& random, Merge merge) {
  if (!(probability >= 0 && probability <= 1)) {
    throw std::invalid_argument(fmt::format("a probability is from 0 to 1, not {}", probability));
  }
  const Random streams(random());
  const int tiles = graph.words_per_row();
  parallel_for((tiles + kTilesPerBand - 1) / kTilesPerBand, [&](std::int64_t band) {
    Random stream = streams.stream(band);
    const int first = static_cast<int>(band) * kTilesPerBand;
    for (int i = first; i < tiles; ++i) {
      for (int j = first; j <= i && j < first + kTilesPerBand; ++j) {
        draw_tile(graph, i, j, probability, stream, merge);
      }
    }
  });
}

}  // namespace

Graph random_graph(int order, double probability, Random& random) {
  Graph graph(order);
  merge_random_graph(graph, probability, random, [](Word& word, Word drawn) { word = drawn; });
  return graph;
}

void thin_out(Graph& graph, double probability, Random& random) {
  merge_random_graph(graph, probability, random, [](Word& word, Word drawn) { word &= drawn; });
}

PlantedClique planted_clique(int order, int clique_size, Random& random) {
  if (clique_size < 0 || clique_size > order) {
    throw std::invalid_argument(
        fmt::format("cannot plant a clique of {} vertices in a graph of {}", clique_size, order));
  }
  PlantedClique planted{random_graph(order, 0.5, random), random.subset(order, clique_size)};
  add_clique(planted.graph, planted.clique);
  return planted;
}

}  // namespace lemmacheck
