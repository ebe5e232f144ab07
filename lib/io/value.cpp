#include "io/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

struct PythonText {
  std::string operator()(std::int64_t integer) const { return fmt::format("{}", integer); }
  std::string operator()(double real) const {
    return std::isfinite(real) ? fmt::format("{}", real + 0.0) : fmt::format("float('{}')", real);
  }
  std::string operator()(const std::string& text) const { return fmt::format("{:?}", text); }
  std::string operator()(const std::vector<int>& list) const { return fmt::format("{}", list); }
  std::string operator()(const std::vector<Edge>& list) const { return fmt::format("{}", list); }

  std::string operator()(const Vector& x) const {
    return fmt::format("np.array({}){}", row(x.midpoint()), error(x.column()));
  }
  std::string operator()(const Matrix& a) const {
    std::vector<std::string> rows(a.rows());
    for (int i = 0; i < a.rows(); ++i) rows[i] = row(a.midpoint().row(i));
    const bool fits_a_line = a.rows() <= 4;
    return fmt::format("np.array([{}]){}", fmt::join(rows, fits_a_line ? ", " : ",\n    "),
                       error(a));
  }
  std::string operator()(const Graph& graph) const {
    constexpr int kMostEdgesListed = 40;
    const std::string edges = graph.edge_count() <= kMostEdgesListed
                                  ? (*this)(graph.edges())
                                  : fmt::format("{}", graph.edge_count());
    return fmt::format("Graph(r'{}')  # vertices: {}, edges: {}", to_graph6(graph), graph.order(),
                       edges);
  }

  std::string row(const Eigen::VectorXd& entries) const {
    std::vector<std::string> texts;
    for (const double entry : entries) texts.push_back((*this)(entry));
    return fmt::format("[{}]", fmt::join(texts, ", "));
  }
  static std::string error(const Matrix& a) {
    return a.is_exact() ? "" : fmt::format("  # each entry ± {:.1e}", a.radius().maxCoeff());
  }
};

}  // namespace

const Eigen::MatrixXd* entries_of(const Value& value) {
  if (const auto* x = std::get_if<Vector>(&value)) return &x->column().midpoint();
  if (const auto* a = std::get_if<Matrix>(&value)) return &a->midpoint();
  return nullptr;
}

std::optional<int> size_of(const Value& value) {
  if (const Eigen::MatrixXd* entries = entries_of(value)) return static_cast<int>(entries->rows());
  if (const auto* graph = std::get_if<Graph>(&value)) return graph->order();
  return std::nullopt;
}

int size_of(const Input& input) {
  int largest = 0;
  for (const Value& value : input) largest = std::max(largest, size_of(value).value_or(0));
  return largest;
}

bool are_identical(const Input& a, const Input& b) {
  return std::ranges::equal(a, b, [](const Value& x, const Value& y) {
    return x.index() == y.index() && to_python(x) == to_python(y);
  });
}

const Graph* first_graph(const Input& input) {
  for (const Value& value : input) {
    if (const auto* graph = std::get_if<Graph>(&value)) return graph;
  }
  return nullptr;
}

std::string_view type_name(std::size_t index) {
  constexpr std::array<std::string_view, std::variant_size_v<Value>> kNames = {
      "integer", "real", "text", "integers", "edges", "vector", "matrix", "graph"};
  return kNames.at(index);
}

std::string to_python(const Value& value) { return std::visit(PythonText(), value); }

}  // namespace lemmacheck
