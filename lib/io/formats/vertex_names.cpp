#include "io/formats/vertex_names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <utility>

#include "io/formats/cells.hpp"

namespace lemmacheck::io {
namespace {

// As opposed to "(1", "1 2", "->", "1:" or "#N/A".
bool is_plausible_name(std::string_view name) {
  if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; })) return false;
  if (name.starts_with('#') || name.ends_with(':')) return false;
  if (name.find_first_of("([{") == 0 && name.find_first_of(")]}") == std::string_view::npos) {
    return false;
  }
  return has_letter(name) || (std::ranges::any_of(name, is_digit) &&
                              name.find_first_not_of("0123456789.:-+_/") == std::string_view::npos);
}

}  // namespace

int VertexNames::index_of(std::string_view name, int side) {
  if (const auto known = index_of_cell_.find(name); known != index_of_cell_.end()) {
    return known->second;
  }
  std::string label = label_in(name);
  const auto [place, is_new] = index_of_label_.try_emplace(label, std::ssize(vertices_));
  if (is_new) {
    if (name.empty()) stream_.fail("a vertex is missing");
    if (place->second == max_order_) {
      stream_.fail(fmt::format("there are more vertices than the limit of {}", max_order_));
    }
    vertices_.push_back({std::move(label), parse_integer(name), stream_.line(), side});
  }
  return index_of_cell_[name] = place->second;
}

void VertexNames::require_plausible() const {
  std::array<const Vertex*, 2> first_on_side{};
  std::unordered_map<std::string, std::string_view> spellings;
  for (const Vertex& vertex : vertices_) {
    const auto fail = [&](const std::string& doubt) {
      stream_.fail_at(vertex.line, doubt + "; give --format edges if that is intended");
    };
    if (!is_plausible_name(vertex.name)) {
      fail(fmt::format("{} does not look like a vertex", quoted(vertex.name)));
    }
    const Vertex*& first = first_on_side[vertex.side];
    if (first == nullptr) first = &vertex;
    if (first->number.has_value() != vertex.number.has_value()) {
      fail(fmt::format("a column mixes numbers and names: {} here, and {} on line {}",
                       quoted(vertex.name), quoted(first->name), first->line));
    }
    const auto [other, is_new] = spellings.try_emplace(label_key(vertex.name), vertex.name);
    if (!is_new) {
      fail(fmt::format("{} and {} would be two vertices", quoted(other->second),
                       quoted(vertex.name)));
    }
  }
}

LabelledGraph VertexNames::to_graph(const std::vector<Edge>& edges, std::int64_t line) const {
  std::vector<int> sorted(vertices_.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  if (std::ranges::all_of(vertices_, [](const Vertex& v) { return v.number.has_value(); })) {
    std::ranges::sort(sorted, {}, [&](int v) { return std::pair(*vertices_[v].number, v); });
  }
  std::vector<int> position(sorted.size());
  std::vector<std::string> labels;
  for (const int v : sorted) {
    position[v] = static_cast<int>(labels.size());
    labels.push_back(vertices_[v].name);
  }
  Graph graph(static_cast<int>(labels.size()));
  for (const auto& [u, v] : edges) {
    if (u != v) graph.add_edge(position[u], position[v]);
  }
  return {std::move(graph), VertexLabels(std::move(labels)), line};
}

}  // namespace lemmacheck::io
