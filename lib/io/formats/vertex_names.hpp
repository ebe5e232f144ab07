#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "io/formats/text_stream.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck::io {

// The vertices of an edge list, which are the cells that occur in it.
class VertexNames {
 public:
  VertexNames(const TextStream& stream, int max_order) : stream_(stream), max_order_(max_order) {}

  // Counts in order of appearance. `side` is 0 for the first end of an edge and 1 for the second.
  int index_of(std::string_view name, int side);

  // Refuses names that suggest a total, a typing error or a wrong separator.
  void require_plausible() const;

  // Numbered vertices are put in ascending order.
  LabelledGraph to_graph(const std::vector<Edge>& edges, std::int64_t line) const;

 private:
  struct Vertex {
    std::string name;
    std::optional<std::int64_t> number;
    std::int64_t line;  // of its first appearance
    int side;
  };

  const TextStream& stream_;
  int max_order_;
  std::vector<Vertex> vertices_;
  std::unordered_map<std::string_view, int> index_of_cell_;
  std::unordered_map<std::string, int> index_of_label_;  // 3 and 3.0 are two cells with one label
};

}  // namespace lemmacheck::io
