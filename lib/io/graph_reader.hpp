#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "io/formats/graph6_lines.hpp"
#include "io/formats/text_stream.hpp"
#include "io/graph_format.hpp"
#include "io/input_error.hpp"
#include "io/labelled_graph.hpp"

namespace lemmacheck {

struct ReadOptions {
  GraphFormat format = GraphFormat::kDetect;
  // A graph with more vertices is refused before it is allocated.
  int max_order = Graph::kMaxOrder;
};

// The graphs of a file, one at a time: any number in graph6, in constant memory, and otherwise one.
// Whatever is damaged, empty or could be read in two ways throws InputError with its line.
class GraphReader {
 public:
  // The path "-" is standard input.
  explicit GraphReader(const std::string& path, const ReadOptions& options = {});
  static GraphReader from_text(std::string text, const ReadOptions& options = {});

  // The first call gives a graph or throws. Every graph has a vertex.
  std::optional<LabelledGraph> next();

  // False where next() would have to wait for input, or has reached the end.
  bool has_input_at_hand() const { return stream_.has_input_at_hand(); }
  // From now on next() throws io::ReadInterrupted rather than read on, once this returns true.
  void give_up_when(std::function<bool()> interrupted) {
    stream_.give_up_when(std::move(interrupted));
  }
  // Of the file's bytes. Call it once next() has reached the end.
  std::string digest() { return stream_.digest(); }
  // The path, or "standard input".
  const std::string& name() const { return stream_.name(); }

 private:
  GraphReader(io::TextStream stream, const ReadOptions& options);
  std::optional<LabelledGraph> read_first();

  io::TextStream stream_;
  ReadOptions options_;
  bool started_ = false;
  std::optional<io::Graph6Lines> graph6_lines_;
};

}  // namespace lemmacheck
