#include "harness/domain/graphs/block_pattern.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lemmacheck {
namespace {

int draw_count(Random& random) { return static_cast<int>(random.log_uniform(1, 8)); }

int moved_count(int count, Random& random) {
  const int step = static_cast<int>(random.log_uniform(1, 2 + count / 2.0));
  return std::max(1, count + random.sign() * step);
}

}  // namespace

void BlockPattern::add_class(int parent, Random& random) {
  if (classes_ == kMostClasses) return;
  neighbours_[parent][classes_] = draw_count(random);
  neighbours_[classes_++][parent] = draw_count(random);
}

void BlockPattern::remove_class(int i) {
  if (classes_ == 1) return;
  --classes_;
  for (auto& row : neighbours_)
    row[i] = std::exchange(row[classes_], 0) * static_cast<int>(i != classes_);
  neighbours_[i] = neighbours_[classes_];
  neighbours_[classes_].fill(0);
}

// The sizes fix the ratio of bᵢⱼ to bⱼᵢ for a link that closes a cycle.
void BlockPattern::link(int i, int j, Random& random) {
  constexpr int kLargestClass = 10'000;
  neighbours_[i][j] = neighbours_[j][i] = 0;
  const int multiple = random.coin(0.7) ? 1 : draw_count(random);
  if (const auto sizes = proportions(kLargestClass)) {
    const int common = std::gcd((*sizes)[i], (*sizes)[j]);
    neighbours_[i][j] = multiple * (*sizes)[j] / common;
    neighbours_[j][i] = multiple * (*sizes)[i] / common;
  } else {
    neighbours_[i][j] = draw_count(random);
    neighbours_[j][i] = draw_count(random);
  }
}

BlockPattern BlockPattern::draw(int /*max_order*/, Random& random) {
  BlockPattern pattern;
  for (int added = random.integer(1, 4); added > 0; --added)
    pattern.add_class(random.below(pattern.classes_), random);
  return pattern;
}

BlockPattern BlockPattern::moved(Random& random) const {
  enum Move { kWithin, kLink, kUnlink, kAdd, kRemove, kMoves };
  BlockPattern next = *this;
  const int i = random.below(classes_);
  const int j = random.below(classes_);
  int& count = next.neighbours_[i][j];
  if (count > 0 && random.coin(0.85)) {
    count = moved_count(count, random);
    if (random.coin(0.3)) next.neighbours_[j][i] = moved_count(next.neighbours_[j][i], random);
    return next;
  }
  const int move = random.below(kMoves * 3);
  if (move == kWithin) next.neighbours_[i][i] = neighbours_[i][i] > 0 ? 0 : draw_count(random);
  if (move == kLink) next.link(i, j, random);
  if (move == kUnlink) count = next.neighbours_[j][i] = 0;
  if (move == kAdd) next.add_class(i, random);
  if (move == kRemove) next.remove_class(i);
  return next;
}

std::optional<std::vector<int>> BlockPattern::proportions(int max_size) const {
  std::vector<int> sizes(classes_);
  sizes[0] = 1;
  std::vector<int> reached = {0};
  for (std::size_t head = 0; head < reached.size(); ++head) {
    const int i = reached[head];
    for (int j = 0; j < classes_; ++j) {
      if (neighbours_[i][j] == 0) continue;
      const std::int64_t edges = std::int64_t{sizes[i]} * neighbours_[i][j];
      if (sizes[j] != 0) {
        if (edges != std::int64_t{sizes[j]} * neighbours_[j][i]) return std::nullopt;
        continue;
      }
      const std::int64_t common = std::gcd(edges, neighbours_[j][i]);
      const std::int64_t factor = neighbours_[j][i] / common;
      if (std::max(edges / common, factor * std::ranges::max(sizes)) > max_size)
        return std::nullopt;
      for (int& size : sizes) size *= static_cast<int>(factor);
      sizes[j] = static_cast<int>(edges / common);
      reached.push_back(j);
    }
  }
  return std::ssize(reached) == classes_ ? std::optional(sizes) : std::nullopt;
}

std::optional<Graph> BlockPattern::graph(int max_order) const {
  std::optional<std::vector<int>> sizes = proportions(max_order);
  if (!sizes) return std::nullopt;
  std::vector<int>& size = *sizes;
  // Scale up until each class has room for the neighbours asked of it, and for an even degree sum.
  int scale = 1;
  bool must_be_even = false;
  for (int j = 0; j < classes_; ++j) {
    for (int i = 0; i < classes_; ++i) {
      const int needed = neighbours_[i][j] + static_cast<int>(i == j);
      scale = std::max(scale, (needed + size[j] - 1) / size[j]);
    }
    must_be_even = must_be_even || (size[j] % 2 == 1 && neighbours_[j][j] % 2 == 1);
  }
  if (must_be_even) scale += scale % 2;
  if (std::int64_t{scale} * std::reduce(size.begin(), size.end()) > max_order) return std::nullopt;
  std::vector<int> first = {0};
  for (int& each : size) first.push_back(first.back() + (each *= scale));

  Graph graph(first.back());
  for (int i = 0; i < classes_; ++i) {
    for (int u = 0; u < size[i]; ++u) {
      // Within a class: a circulant, with the opposite vertex for an odd degree.
      const int degree = neighbours_[i][i];
      for (int step = 1; step <= (degree + 1) / 2; ++step) {
        graph.add_edge(first[i] + u,
                       first[i] + (u + (2 * step > degree ? size[i] / 2 : step)) % size[i]);
      }
      // Between classes: both are cut into gcd(nᵢ, nⱼ) groups, each joined to the next few groups.
      for (int j = i + 1; j < classes_; ++j) {
        const int groups = std::gcd(size[i], size[j]);
        const int start = u / (size[i] / groups) * (size[j] / groups);
        for (int t = 0; t < neighbours_[i][j]; ++t)
          graph.add_edge(first[i] + u, first[j] + (start + t) % size[j]);
      }
    }
  }
  return graph;
}

}  // namespace lemmacheck
