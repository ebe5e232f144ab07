#include "io/formats/cells.hpp"

#include <algorithm>

namespace lemmacheck::io {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view without_annotation(std::string_view line) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (line[i] == '"') break;
    if (!is_blank(line[i - 1])) continue;
    const bool is_remark = line[i] == '#' && (i + 1 == line.size() || is_blank(line[i + 1]));
    if (is_remark || (line[i] == '{' && trimmed(line).ends_with('}'))) return line.substr(0, i - 1);
  }
  return line;
}

// The position of the quote that closes the one at `open`.
std::size_t closing_quote(std::string_view line, std::size_t open) {
  std::size_t close = line.find('"', open + 1);
  while (close != kNowhere && line.substr(close).starts_with("\"\"")) {
    close = line.find('"', close + 2);
  }
  return close;
}

bool is_separated_by(std::string_view line, char separator) {
  bool in_quotes = false;
  return std::ranges::any_of(trimmed(without_annotation(line)), [&](char c) {
    in_quotes ^= c == '"';
    return c == separator && !in_quotes;
  });
}

}  // namespace

char common_separator(const Words& lines) {
  // The comma comes late, since it is also a decimal mark and a part of names.
  for (const char separator : {';', '\t', ',', '|'}) {
    const auto count = std::ranges::count_if(
        lines, [&](std::string_view line) { return is_separated_by(line, separator); });
    if (2 * count < std::ssize(lines)) continue;
    // Between bare numbers, tabs and spaces mix freely.
    const bool is_bare = std::ranges::none_of(lines, has_letter, without_annotation);
    return separator == '\t' && is_bare ? kBlanks : separator;
  }
  return kBlanks;
}

bool split_cells(std::string_view line, char separator, Words& cells) {
  cells.clear();
  line = without_annotation(line);
  const auto separates = [&](char c) {
    return separator == kBlanks ? is_blank(c) : c == separator;
  };
  for (std::size_t end = 0; end <= line.size(); ++end) {
    while (end < line.size() && line[end] == ' ') ++end;
    const std::size_t start = end;
    if (end < line.size() && line[end] == '"') end = closing_quote(line, end);
    if (end == kNowhere) return false;
    while (end < line.size() && !separates(line[end])) ++end;
    if (end > start || separator != kBlanks) {
      cells.push_back(without_quotes(trimmed(line.substr(start, end - start))));
    }
  }
  return true;
}

std::string label_in(std::string_view cell) {
  if (cell.find('.') != kNowhere) {
    if (const auto number = parse_integer(cell)) return std::to_string(*number);
  }
  std::string label;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    label += cell[i];
    if (cell.substr(i).starts_with("\"\"")) ++i;
  }
  return label;
}

std::string label_key(std::string_view cell) {
  if (const auto number = parse_integer(cell)) return std::to_string(*number);
  if (cell.size() <= 1 || is_digit(cell[1])) return std::string(cell);
  return lower_case(cell.substr(0, cell.find_last_not_of(".,;") + 1));
}

std::optional<double> parse_entry(std::string_view cell) {
  if (const auto number = parse_number(cell)) return number;
  if (is_one_of(cell, {"true"})) return 1;
  if (is_one_of(cell, {"false"})) return 0;
  return std::nullopt;
}

}  // namespace lemmacheck::io
