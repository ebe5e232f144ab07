#include "io/formats/table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "io/formats/cells.hpp"

namespace lemmacheck::io {
namespace {

// The layout is taken from this many rows. Their second half is free of titles.
constexpr std::size_t kSampleRows = 64;

using Rows = std::span<const Words>;

bool is_filled(std::string_view cell) { return !cell.empty(); }
bool is_word(std::string_view cell) { return has_letter(cell) && !parse_entry(cell); }

std::size_t usual_size(Rows rows) {
  std::map<std::size_t, int> counts;
  for (const Words& row : rows) ++counts[row.size()];
  return std::max_element(counts.rbegin(), counts.rend(),
                          [](const auto& a, const auto& b) { return a.second < b.second; })
      ->first;
}

// Distinct names, or rising numbers.
bool starts_with_row_labels(Rows rows) {
  std::set<std::string_view> labels;
  std::optional<double> previous;
  return std::ranges::all_of(rows, [&](const Words& row) {
    const std::optional<double> number = parse_number(row[0]);
    return labels.insert(row[0]).second && (!number || std::exchange(previous, number) < number);
  });
}

// A title has words, and does not fit the rows below it as a header or as data.
bool is_title(const Words& row, Rows below, std::size_t size) {
  if (std::ranges::none_of(row, is_word)) return false;
  if (row.size() >= 2 && parse_number(row[0]) && parse_number(row[1])) return false;
  const auto has_word = [](const Words& other) { return std::ranges::any_of(other, is_word); };
  // Above bare numbers, only the last row of words can be a header.
  if (has_word(below.front()) && !has_word(below.back()) && !parse_number(below.front()[0])) {
    return true;
  }
  const bool is_one_cell = std::ranges::count_if(row, is_filled) == 1;
  if (row.size() == size && !is_one_cell) return false;
  const bool lacks_corner = !is_one_cell && row.size() + 1 == size &&
                            below.front().size() == size && is_filled(below.front()[0]) &&
                            starts_with_row_labels(below);
  const bool names_vertex = std::ranges::any_of(below, [&](const Words& other) {
    return other.size() == size && std::ranges::any_of(row, [&](std::string_view cell) {
             return is_word(cell) && std::ranges::count(other, cell) > 0;
           });
  });
  return !lacks_corner && !names_vertex;
}

// Many programs write n above an n×n matrix. Narrower rows could be edges.
bool is_order_of_matrix(const Words& row, std::size_t size) {
  return size > 3 && row.size() == 1 && parse_integer(row[0]) == static_cast<std::int64_t>(size);
}

}  // namespace

Table::Table(TextStream& stream) : stream_(stream) {
  stream_.load_all();
  find_separator();
  find_frame();
  for_each_row(0, [&](const Words& row) {
    if (++height_ > 1) require_full_width(row, stream_.line());
    if (top_.size() < kSampleRows) top_.push_back(row);
  });
}

void Table::require_full_width(const Words& row, std::int64_t line) const {
  if (std::ssize(row) == width_) return;
  stream_.fail_at(line, fmt::format("this row has {}, but the others have {}",
                                    counted(row.size(), "field"), width_));
}

void Table::find_separator() {
  Words lines;
  while (lines.size() < kSampleRows) {
    const auto line = stream_.next_content_line();
    if (!line) break;
    lines.push_back(*line);
  }
  if (lines.empty()) stream_.fail_as_empty();
  lines.erase(lines.begin(), lines.begin() + std::ssize(lines) / 2);
  separator_ = common_separator(lines);
}

void Table::find_frame() {
  std::vector<Words> sample;
  std::vector<std::int64_t> lines;
  stream_.rewind();
  for (Words row; sample.size() < kSampleRows && next_row(row);) {
    sample.push_back(row);
    lines.push_back(stream_.line());
  }
  if (sample.empty()) stream_.fail_as_empty();

  Rows rows = sample;
  const std::size_t size = usual_size(rows.subspan(rows.size() / 2));
  while (rows.size() > 1 && is_title(rows[0], rows.subspan(1), size)) rows = rows.subspan(1);
  if (rows.size() > 2 && is_order_of_matrix(rows[0], size)) rows = rows.subspan(1);
  first_line_ = lines[sample.size() - rows.size()];

  std::int64_t end = 0;
  margin_ = static_cast<std::int64_t>(size) - 1;
  for (const Words& row : rows) {
    margin_ = std::min(margin_, std::ranges::find_if(row, is_filled) - row.begin());
    end = std::max(end, row.rend() - std::find_if(row.rbegin(), row.rend(), is_filled));
  }
  width_ = std::min(end, static_cast<std::int64_t>(size)) - margin_;
}

bool Table::next_row(Words& cells) const {
  while (const auto line = stream_.next_line()) {
    if (is_comment(trimmed(*line))) continue;
    if (!split_cells(*line, separator_, cells)) stream_.fail("a quote is not closed");
    if (std::ranges::any_of(cells, is_filled)) return true;
  }
  return false;
}

void Table::crop(Words& cells) const {
  while (std::ssize(cells) > margin_ + width_ && cells.back().empty()) cells.pop_back();
  if (margin_ == 0) return;
  if (std::ranges::find_if(cells, is_filled) - cells.begin() < margin_) {
    stream_.fail("this row starts to the left of the others");
  }
  cells.erase(cells.begin(), cells.begin() + margin_);
}

void Table::for_each_row(std::int64_t skipped,
                         const std::function<void(const Words&)>& visit) const {
  stream_.rewind();
  while (stream_.line() + 1 < first_line_) stream_.next_line();
  for (Words cells; next_row(cells);) {
    crop(cells);
    if (skipped-- <= 0) visit(cells);
  }
}

}  // namespace lemmacheck::io
