#pragma once

#include <optional>
#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/random.hpp"

namespace lemmacheck {

// A short description of a graph: a small skeleton whose vertices each stand for a class of twins.
// One move can give a vertex a hundred more leaves, which moves on edges would never find.
class BlowUp {
 public:
  static BlowUp draw(int max_order, Random& random);
  BlowUp moved(Random& random) const;
  // Nothing if it would have more vertices than that.
  std::optional<Graph> graph(int max_order) const;

  bool operator==(const BlowUp&) const = default;

 private:
  struct Twins {
    int count = 1;
    bool adjacent = false;
    bool operator==(const Twins&) const = default;
  };

  bool is_a_tree() const;

  // Some walks keep to trees, which dense graphs would otherwise draw every walk away from.
  bool keeps_to_trees_ = false;
  Graph skeleton_;
  std::vector<Twins> classes_;
};

}  // namespace lemmacheck
