// Any bytes, in any format, give an InputError or simple graphs that survive being written again.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>

#include "io/dimacs_writer.hpp"
#include "io/graph6.hpp"
#include "io/graph_reader.hpp"

namespace lemmacheck {
namespace {

constexpr int kFuzzedOrder = 70;  // more than one word to a row
constexpr std::array kStatedFormats{GraphFormat::kDimacs,       GraphFormat::kGraph6,
                                    GraphFormat::kMatrixMarket, GraphFormat::kEdges,
                                    GraphFormat::kCountedEdges, GraphFormat::kMatrix};

bool is_sound(const LabelledGraph& input) {
  const Graph& graph = input.graph;
  if (graph.order() < 1 || graph.order() > kFuzzedOrder || input.line < 1) return false;
  std::string dimacs;
  write_dimacs(graph, {}, [&](std::string_view piece) { dimacs += piece; });
  return !input.labels[graph.order() - 1].empty() && from_graph6(to_graph6(graph)) == graph &&
         GraphReader::from_text(dimacs).next()->graph == graph;
}

std::optional<LabelledGraph> next_or_refusal(GraphReader& reader) {
  try {
    return reader.next();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void fuzz(const std::string& text) {
  for (const GraphFormat format :
       {GraphFormat::kDetect, kStatedFormats.at(text.size() % kStatedFormats.size())}) {
    GraphReader reader = GraphReader::from_text(text, {format, kFuzzedOrder});
    while (const auto input = next_or_refusal(reader)) {
      if (!is_sound(*input)) std::abort();
    }
  }
}

}  // namespace
}  // namespace lemmacheck

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  lemmacheck::fuzz(std::string(data, data + size));
  return 0;
}
