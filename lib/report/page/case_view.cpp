#include <fmt/core.h>

#include <algorithm>

#include "report/page/figures.hpp"
#include "report/page/views.hpp"
#include "report/phrases.hpp"
#include "report/result_text.hpp"

namespace lemmacheck::views {
namespace {

Json figure(const std::string& name, const std::string& caption, const std::string& svg) {
  return {{"name", name}, {"caption", caption}, {"svg", svg}};
}

// The first list of distinct vertices, and the first of pairs, among the other inputs are marked.
Json graph_figure(const std::string& name, const Graph& graph, const CaseReport& report) {
  const auto is_vertex = [&](int v) { return v >= 0 && v < graph.order(); };
  const auto is_pair = [&](const Edge& edge) {
    return is_vertex(edge.first) && is_vertex(edge.second);
  };
  const bool is_drawn = figures::is_drawable(graph);
  std::string caption =
      fmt::format("{} {}, {}{}", graph.order(), graph.order() == 1 ? "vertex" : "vertices",
                  counted(graph.edge_count(), "edge"), is_drawn ? "" : "; adjacency matrix");
  VertexSet marked;
  std::vector<Edge> pairs;
  for (const auto& [other, value] : report.inputs) {
    const auto* vertices = value.get_if<VertexSet>();
    if (vertices != nullptr && marked.empty() && !vertices->empty() &&
        std::ranges::all_of(*vertices, is_vertex) &&
        std::ranges::adjacent_find(*vertices, std::greater_equal()) == vertices->end()) {
      marked = *vertices;
      caption += fmt::format("; {} {}", other, is_drawn ? "filled" : "first");
    }
    const auto* edges = value.get_if<std::vector<Edge>>();
    if (edges != nullptr && is_drawn && pairs.empty() && !edges->empty() &&
        std::ranges::all_of(*edges, is_pair)) {
      pairs = *edges;
      caption += fmt::format("; edges in {} dashed", other);
    }
  }
  return figure(name, caption, figures::graph(graph, marked, pairs));
}

// A list or a struct shows those of its parts that have a figure.
void add_figures(const std::string& name, const Value& value, const CaseReport& report,
                 Json& list) {
  constexpr std::size_t kMostFigures = 24;
  if (list.size() == kMostFigures) return;
  if (const auto* graph = value.get_if<Graph>(); graph != nullptr && graph->order() > 0)
    list.push_back(graph_figure(name, *graph, report));
  if (const Matrix* a = entries_of(value); a != nullptr && a->midpoint().size() > 0) {
    list.push_back(value.get_if<Vector>() != nullptr
                       ? figure(name, fmt::format("length {}", a->rows()),
                                figures::heat_map(a->midpoint().transpose()))
                       : figure(name, fmt::format("{} × {}", a->rows(), a->columns()),
                                figures::heat_map(a->midpoint())));
  }
  int place = 0;
  for (const auto& [field, part] : value.type().parts(value)) {
    add_figures(
        field.empty() ? fmt::format("{}[{}]", name, place++) : fmt::format("{}.{}", name, field),
        part, report, list);
  }
}

Json figures_of(const CaseReport& report) {
  Json list = Json::array();
  for (const auto& [name, value] : report.inputs) add_figures(name, value, report, list);
  return list;
}

// An input is given whole or not at all: a part of one would paste as another.
std::string python_text(CaseReport report) {
  constexpr std::size_t kLongest = 12'000;
  std::erase_if(report.inputs, [&](const NamedValue& input) {
    const bool is_long = to_python(input.value).size() > kLongest;
    if (is_long)
      report.notes.push_back(input.name + " is too long for this page: see the JSON result");
    return is_long;
  });
  return to_python(report);
}

}  // namespace

Json shown_case(std::string_view title, const CaseReport& report) {
  return {{"title", title},
          {"comparison", report.comparison},
          {"origin", report.origin},
          {"figures", figures_of(report)},
          {"python", python_text(report)}};
}

}  // namespace lemmacheck::views
