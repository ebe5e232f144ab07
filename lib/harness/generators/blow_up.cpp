#include "harness/generators/blow_up.hpp"

#include <algorithm>
#include <cmath>

#include "harness/generators/graph_class.hpp"
#include "harness/generators/graph_moves.hpp"

namespace lemmacheck {
namespace {

constexpr int kLargestSkeleton = 24;

}  // namespace

BlowUp BlowUp::draw(int max_order, Random& random) {
  BlowUp drawn;
  const int size =
      static_cast<int>(random.log_uniform(1, 1 + std::min(max_order, kLargestSkeleton)));
  drawn.skeleton_ = GraphClass{.connected = random.coin(0.9)}.draw(size, random);
  drawn.classes_.resize(size);
  for (int large = random.integer(1, 3), spare = max_order - size; large > 0 && spare > 0;
       --large) {
    const int extra = random.integer(0, spare);
    Twins& twins = drawn.classes_[random.below(size)];
    twins = {twins.count + extra, random.coin(0.3)};
    spare -= extra;
  }
  return drawn;
}

BlowUp BlowUp::moved(Random& random) const {
  enum Move {
    kStep,
    kScale,
    kTransfer,
    kToggle,
    kSwap,
    kRewire,
    kGrow,
    kRemove,
    kContract,
    kMoves
  };
  BlowUp next = *this;
  const int size = skeleton_.order();
  const int i = random.below(size);
  const int j = random.below(size);
  Twins& twins = next.classes_[i];
  const int move = random.coin(0.1) ? kRewire : random.below(kMoves);
  if (move == kStep) twins.count += random.sign();
  if (move == kScale)
    twins.count = static_cast<int>(std::ceil(twins.count * std::exp(random.normal())));
  if (move == kTransfer) {
    const int amount = static_cast<int>(random.log_uniform(1, twins.count + 1));
    twins.count -= amount;
    next.classes_[j].count += amount;
  }
  if (move == kToggle) twins = {std::max(2, twins.count), !twins.adjacent};
  if (move == kSwap) std::swap(twins, next.classes_[j]);
  if (move == kRewire) next.skeleton_ = moved_graph(skeleton_, random);
  twins.count = std::max(1, twins.count);
  if (move == kGrow && size < kLargestSkeleton) {
    next.skeleton_ = grown_graph(skeleton_, i, random);
    next.classes_.emplace_back();
  }
  if ((move == kRemove || move == kContract) && size > 1) {
    const VertexSet neighbours = skeleton_.neighbours(i);
    next.skeleton_ = move == kContract && !neighbours.empty()
                         ? contracted(skeleton_, random.pick(neighbours), i)
                         : without_vertex(skeleton_, i);
    next.classes_.erase(next.classes_.begin() + i);
  }
  return next;
}

std::optional<Graph> BlowUp::graph(int max_order) const {
  std::vector<int> first = {0};
  for (const Twins& twins : classes_) first.push_back(first.back() + twins.count);
  if (first.back() > max_order) return std::nullopt;
  Graph graph(first.back());
  for (int j = 0; j < skeleton_.order(); ++j) {
    for (int i = 0; i <= j; ++i) {
      if (!(i == j ? classes_[i].adjacent : skeleton_.has_edge(i, j))) continue;
      for (int v = first[j]; v < first[j + 1]; ++v) {
        for (int u = first[i]; u < std::min(v, first[i + 1]); ++u) graph.add_edge(u, v);
      }
    }
  }
  return graph;
}

}  // namespace lemmacheck
