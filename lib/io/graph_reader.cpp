#include "io/graph_reader.hpp"

#include <algorithm>
#include <utility>

#include "io/formats/detection.hpp"
#include "io/formats/dimacs.hpp"
#include "io/formats/matrix_market.hpp"
#include "io/formats/table_detection.hpp"

namespace lemmacheck {

GraphReader::GraphReader(io::TextStream stream, const ReadOptions& options)
    : stream_(std::move(stream)), options_(options) {
  options_.max_order = std::min(options.max_order, Graph::kMaxOrder);
}

GraphReader::GraphReader(const std::string& path, const ReadOptions& options)
    : GraphReader(io::TextStream::open(path), options) {}

GraphReader GraphReader::from_text(std::string text, const ReadOptions& options) {
  return GraphReader(io::TextStream("text", std::move(text)), options);
}

std::optional<LabelledGraph> GraphReader::next() {
  if (std::exchange(started_, true)) {
    return graph6_lines_ ? graph6_lines_->next(stream_) : std::nullopt;
  }
  std::optional<LabelledGraph> first = read_first();
  if (!first) stream_.fail_as_empty();
  return first;
}

std::optional<LabelledGraph> GraphReader::read_first() {
  stream_.require_text();
  const GraphFormat format =
      options_.format == GraphFormat::kDetect ? io::announced_format(stream_) : options_.format;
  switch (format) {
    case GraphFormat::kGraph6:
      return graph6_lines_.emplace(stream_, options_.max_order).next(stream_);
    case GraphFormat::kDimacs:
      return io::read_dimacs(stream_, options_.max_order);
    case GraphFormat::kMatrixMarket:
      return io::read_matrix_market(stream_, options_.max_order);
    default:
      return io::read_table(stream_, format, options_.max_order);
  }
}

}  // namespace lemmacheck
