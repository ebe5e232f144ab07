#pragma once

#include <memory>
#include <vector>

#include "algorithms/ladder/recording.hpp"

namespace lemmacheck::ladder {

// One step of a formula. Its operands are earlier nodes.
struct Node {
  Operation operation = Operation::kBounds;
  std::vector<int> operands{};
  std::vector<int> indices{};
  Interval bounds{};                  // of a number, in doubles
  std::unique_ptr<Matrix> entries{};  // of a matrix that is known by its bounds alone
  double literal = 0;
  double scale = 0;  // of a solver's data
};

}  // namespace lemmacheck::ladder
