#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/vector.hpp"

namespace lemmacheck {

// One argument of a claim. These are the types that can be saved, printed and drawn.
using Value = std::variant<std::int64_t, double, std::string, std::vector<int>, std::vector<Edge>,
                           Vector, Matrix, Graph>;

// The arguments of one case, in order.
using Input = std::vector<Value>;

// The dimension of a vector or matrix, or the order of a graph.
std::optional<int> size_of(const Value& value);
// The greatest of those, or 0.
int size_of(const Input& input);

// The midpoint of a vector or matrix; null for any other value.
const Eigen::MatrixXd* entries_of(const Value& value);

// To the last bit.
bool are_identical(const Input& a, const Input& b);

// Null if it has none.
const Graph* first_graph(const Input& input);

struct NamedValue {
  std::string name;
  Value value;
};

// "integer", "real", "text", "integers", "edges", "vector", "matrix" or "graph", for
// Value::index().
std::string_view type_name(std::size_t index);

// An expression for Sage, or for NumPy imported as np, that gives the value to the last bit.
std::string to_python(const Value& value);

}  // namespace lemmacheck
