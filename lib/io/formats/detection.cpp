#include "io/formats/detection.hpp"

#include "io/formats/dimacs.hpp"
#include "io/formats/graph6_lines.hpp"
#include "io/formats/matrix_market.hpp"
#include "io/formats/words.hpp"

namespace lemmacheck::io {
namespace {

// Comments apart, a format shows itself within this many lines.
constexpr int kLinesToInspect = 16;
// Further down, a word such as "Bo" is more likely a name than a graph.
constexpr int kMostTitlesAboveGraph6 = 3;

// What the lines have in common, where none names a format. A damaged file goes by this to the
// reader that can say what is wrong with it.
struct Resemblance {
  bool dimacs = true;
  bool graph6 = true;
};

GraphFormat inspect(TextStream& stream) {
  Resemblance resembles;
  bool has_commented_size = false;
  bool has_content = false;
  bool has_data = false;  // as opposed to titles
  Words words;
  for (int inspected = 0; inspected < kLinesToInspect;) {
    const auto text = stream.next_line();
    if (!text) break;
    const std::string_view line = trimmed(*text);
    if (is_matrix_market_banner(line)) return GraphFormat::kMatrixMarket;
    if (!has_content && line.starts_with('%')) {
      split_words(line.substr(1), words);
      has_commented_size = is_matrix_market_size(words);
    }
    if (is_comment(line)) continue;
    if (has_commented_size) return GraphFormat::kMatrixMarket;
    if (!has_data && inspected <= kMostTitlesAboveGraph6 && starts_graph6_lines(line)) {
      return GraphFormat::kGraph6;
    }
    split_words(line, words);
    if (is_dimacs_problem(words)) return GraphFormat::kDimacs;

    const bool is_dimacs_comment = is_one_of(words[0], {"c"});
    resembles.dimacs &= is_dimacs_comment || is_dimacs_edge(words);
    resembles.graph6 &= words.size() == 1 && !is_digit(line[0]) &&
                        line.find_first_of(",;|", 1) == std::string_view::npos;
    has_content = true;
    has_data |= is_digit(line[0]) || is_dimacs_comment;
    if (!is_dimacs_comment) ++inspected;
  }
  if (!has_content) stream.fail_as_empty();
  if (resembles.dimacs) return GraphFormat::kDimacs;
  return resembles.graph6 ? GraphFormat::kGraph6 : GraphFormat::kDetect;
}

}  // namespace

GraphFormat announced_format(TextStream& stream) {
  const GraphFormat format = inspect(stream);
  stream.rewind();
  return format;
}

}  // namespace lemmacheck::io
