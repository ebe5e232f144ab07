#include "io/formats/matrix_market.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <utility>

#include "io/formats/matrix_pattern.hpp"

namespace lemmacheck::io {
namespace {

struct Header {
  bool is_array = false;
  bool is_general = false;  // both triangles are stored
  bool is_skew = false;     // an array leaves out the diagonal
  bool is_complex = false;
  int order = 0;
  std::int64_t entries = 0;
  std::int64_t size_line = 0;
};

std::string_view uncommented(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of("%# \t"), line.size()));
}

void read_banner(const TextStream& stream, std::string_view line, Header& header) {
  Words words;
  split_words(uncommented(line), words);
  if (words.size() < 5 || !is_one_of(words[1], {"matrix"}) ||
      !is_one_of(words[2], {"coordinate", "array"}) ||
      !is_one_of(words[4], {"general", "symmetric", "skew-symmetric", "hermitian"})) {
    stream.fail("expected a banner like '%%MatrixMarket matrix coordinate pattern symmetric'");
  }
  header.is_array = is_one_of(words[2], {"array"});
  header.is_complex = is_one_of(words[3], {"complex"});
  header.is_general = is_one_of(words[4], {"general"});
  header.is_skew = is_one_of(words[4], {"skew-symmetric"});
}

void read_size(const TextStream& stream, const Words& words, int max_order, Header& header) {
  if (words.size() != (header.is_array ? 2 : 3)) {
    stream.fail(
        fmt::format("expected the size line 'ROWS COLUMNS{}'", header.is_array ? "" : " ENTRIES"));
  }
  if (stream.count_in(words[0]) != stream.count_in(words[1])) {
    stream.fail(fmt::format("the matrix is {} by {}, not square", words[0], words[1]));
  }
  header.order = stream.order_in(words[0], max_order);
  header.size_line = stream.line();
  const std::int64_t n = header.order;
  if (header.is_array) {
    header.entries = header.is_general ? n * n : n * (header.is_skew ? n - 1 : n + 1) / 2;
  } else {
    header.entries = stream.count_in(words[2]);
  }
}

// Reads up to the size line. Where that is missing, a comment that looks like one stands for it.
Header read_header(TextStream& stream, int max_order) {
  Header header;
  Words words;
  std::int64_t commented_size_line = 0;
  while (const auto text = stream.next_line()) {
    std::string_view line = trimmed(*text);
    split_words(uncommented(line), words);
    if (is_matrix_market_banner(line)) {
      read_banner(stream, line, header);
    } else if (is_comment(line) || words.empty() || !parse_number(words[0])) {
      if (is_matrix_market_size(words) && !header.is_array) commented_size_line = stream.line();
    } else {
      if (commented_size_line > 0 && !is_matrix_market_size(words)) {
        stream.rewind();
        while (stream.line() < commented_size_line) line = stream.next_line().value();
        split_words(uncommented(line), words);
      }
      read_size(stream, words, max_order, header);
      return header;
    }
  }
  stream.fail("the Matrix Market input ends without a size line");
}

// Calls visit(words, is_nonzero) for each entry: its indices, if any, then up to two numbers.
template <class Visit>
void for_each_entry(TextStream& stream, const Header& header, Visit visit) {
  const std::size_t indices = header.is_array ? 0 : 2;
  std::size_t width = 0;
  std::int64_t count = 0;
  Words words;
  while (const auto line = stream.next_content_line()) {
    if (++count > header.entries) {
      stream.fail(fmt::format("there are more than the {} entries that line {} announces",
                              header.entries, header.size_line));
    }
    split_words(*line, words);
    if (count == 1)
      width = std::clamp(words.size(), indices, indices + (header.is_complex ? 2 : 1));
    if (words.size() != width) {
      stream.fail(
          fmt::format("expected an entry of {}, not {}", counted(width, "number"), quoted(*line)));
    }
    bool is_nonzero = width == indices;
    for (std::size_t i = indices; i < width; ++i) is_nonzero |= stream.number_in(words[i]) != 0;
    visit(words, is_nonzero);
  }
  if (count < header.entries) {
    stream.fail(
        fmt::format("the input is truncated: line {} announces {} entries, but there are {}",
                    header.size_line, header.entries, count));
  }
}

void read_coordinates(TextStream& stream, const Header& header, MatrixPattern& pattern) {
  for_each_entry(stream, header, [&](const Words& words, bool is_nonzero) {
    const int row = stream.vertex_in(words[0], header.order);
    const int column = stream.vertex_in(words[1], header.order);
    if (is_nonzero) pattern.mark(row, column);
  });
}

// Column by column, and only the lower triangle unless the matrix is general.
void read_array(TextStream& stream, const Header& header, MatrixPattern& pattern) {
  int column = 0;
  const auto top = [&] { return header.is_general ? 0 : column + (header.is_skew ? 1 : 0); };
  int row = top();
  for_each_entry(stream, header, [&](const Words&, bool is_nonzero) {
    if (is_nonzero) pattern.mark(row, column);
    if (++row == header.order) {
      ++column;
      row = top();
    }
  });
}

}  // namespace

bool is_matrix_market_banner(std::string_view line) {
  const std::string_view name = "matrixmarket";
  const std::string start = lower_case(uncommented(line).substr(0, 40));
  return start.starts_with(name) &&
         (line.starts_with("%%") || trimmed(start.substr(name.size())).starts_with("matrix"));
}

bool is_matrix_market_size(const Words& words) {
  return words.size() == 3 && words[0] == words[1] && parse_integer(words[0]) > 0 &&
         parse_integer(words[2]) >= 0;
}

LabelledGraph read_matrix_market(TextStream& stream, int max_order) {
  const Header header = read_header(stream, max_order);
  stream.forget_as_read();
  MatrixPattern pattern(header.order);
  (header.is_array ? read_array : read_coordinates)(stream, header, pattern);
  if (const auto entry = header.is_general ? pattern.asymmetry() : std::nullopt) {
    stream.fail_at(header.size_line,
                   fmt::format("the matrix is not symmetric: it has entry ({0}, {1}) but not "
                               "({1}, {0}), so it is a directed graph",
                               entry->first + 1, entry->second + 1));
  }
  return {std::move(pattern).to_graph(), VertexLabels(1), header.size_line};
}

}  // namespace lemmacheck::io
