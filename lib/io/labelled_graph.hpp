#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "algorithms/graph/graph.hpp"

namespace lemmacheck {

// What a file calls its vertices. Consecutive numbers take no memory.
class VertexLabels {
 public:
  explicit VertexLabels(int first_number = 0) : first_number_(first_number) {}
  explicit VertexLabels(std::vector<std::string> names) : names_(std::move(names)) {}

  std::string operator[](int v) const {
    return names_.empty() ? std::to_string(first_number_ + v) : names_.at(v);
  }

 private:
  int first_number_ = 0;
  std::vector<std::string> names_;
};

struct LabelledGraph {
  Graph graph;
  VertexLabels labels;
  // Where the graph starts in its file, counted from 1.
  std::int64_t line = 0;
};

}  // namespace lemmacheck
