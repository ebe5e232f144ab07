#pragma once

#include <array>
#include <optional>
#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {

// A short description of a graph: a few classes of vertices, and the number bᵢⱼ of neighbours that
// each vertex of class i has in class j. The sizes of the classes follow, from nᵢbᵢⱼ = nⱼbⱼᵢ.
class BlockPattern {
 public:
  static BlockPattern draw(int max_order, Random& random);
  BlockPattern moved(Random& random) const;
  // One of the smallest graphs with the pattern. Nothing if there is none within that order.
  std::optional<Graph> graph(int max_order) const;

  bool operator==(const BlockPattern&) const = default;

 private:
  static constexpr int kMostClasses = 7;

  // The least sizes in the right proportions, if there are any up to max_size.
  std::optional<std::vector<int>> proportions(int max_size) const;
  void add_class(int parent, Random& random);
  void remove_class(int i);
  void link(int i, int j, Random& random);

  int classes_ = 1;
  std::array<std::array<int, kMostClasses>, kMostClasses> neighbours_{};
};

}  // namespace lemmacheck
