#include "harness/domain/graphs/blow_up.hpp"

#include <algorithm>
#include <cmath>

#include "algorithms/graph/distances.hpp"
#include "harness/domain/graphs/graph_class.hpp"
#include "harness/domain/graphs/graph_moves.hpp"

namespace lemmacheck {
namespace {

constexpr int kLargestSkeleton = 24;
constexpr double kMostTwins = 5000;

}  // namespace

BlowUp BlowUp::draw(int max_order, Random& random) {
  BlowUp drawn;
  drawn.keeps_to_trees_ = random.coin(0.4);
  const int size = random.integer(
      1, std::min(max_order, static_cast<int>(random.log_uniform(3, kLargestSkeleton))));
  drawn.skeleton_ = GraphClass{.connected = drawn.keeps_to_trees_ || random.coin(0.9),
                               .min_girth = drawn.keeps_to_trees_ ? kInfiniteLength : 3}
                        .draw(size, random);
  drawn.classes_.resize(size);
  for (int large = random.integer(1, 3), spare = max_order - size; large > 0 && spare > 0;
       --large) {
    const int extra = random.integer(1, spare);
    spare -= extra;
    if (drawn.keeps_to_trees_) {
      drawn.skeleton_ = with_pendant_path(drawn.skeleton_, random.below(size), 1);
      drawn.classes_.push_back({extra, false});
    } else {
      Twins& twins = drawn.classes_[random.below(size)];
      twins = {twins.count + extra, random.coin(0.3)};
    }
  }
  return drawn;
}

bool BlowUp::is_a_tree() const {
  int vertices = 0;
  int ends = 0;
  for (int i = 0; i < skeleton_.order(); ++i) {
    const auto [count, adjacent] = classes_[i];
    vertices += count;
    ends += adjacent ? count * (count - 1) : 0;
    skeleton_.for_each_neighbour(i, [&, own = count](int j) { ends += own * classes_[j].count; });
  }
  return ends == 2 * (vertices - 1) && is_connected(skeleton_);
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
    kPath,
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
  if (move == kScale) {
    const double scaled = std::ceil(twins.count * std::exp(random.normal()));
    twins.count = static_cast<int>(std::min(kMostTwins, scaled));
  }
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
  if (move == kPath && size < kLargestSkeleton) {
    next.skeleton_ = with_pendant_path(skeleton_, i, random.integer(1, 4));
    next.classes_.resize(next.skeleton_.order());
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
  if (first.back() > max_order || (keeps_to_trees_ && !is_a_tree())) return std::nullopt;
  Graph graph(first.back());
  for (int i = 0; i < skeleton_.order(); ++i) {
    // Twins share one row, but for their own bit.
    std::vector<Graph::Word> row(graph.words_per_row());
    const auto bit = [](int v) { return Graph::Word{1} << (v % Graph::kWordBits); };
    const auto join = [&](int j) {
      for (int v = first[j]; v < first[j + 1]; ++v) row[v / Graph::kWordBits] |= bit(v);
    };
    skeleton_.for_each_neighbour(i, join);
    if (classes_[i].adjacent) join(i);
    for (int v = first[i]; v < first[i + 1]; ++v) {
      std::ranges::copy(row, graph.mutable_row(v).begin());
      graph.mutable_row(v)[v / Graph::kWordBits] &= ~bit(v);
    }
  }
  return graph;
}

}  // namespace lemmacheck
