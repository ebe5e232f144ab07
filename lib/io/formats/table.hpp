#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "io/formats/text_stream.hpp"
#include "io/formats/words.hpp"

namespace lemmacheck::io {

// Text or CSV as rows of cells, without titles, comments, empty rows and empty outer columns.
// There is at least one row, and all but the first have the same width.
class Table {
 public:
  explicit Table(TextStream& stream);

  std::int64_t height() const { return height_; }
  std::int64_t width() const { return width_; }
  // The first rows, and so all of a small table.
  const std::vector<Words>& top() const { return top_; }
  const Words& first_row() const { return top_.front(); }
  std::int64_t first_line() const { return first_line_; }

  // Visits the rows after the first `skipped`. Meanwhile stream() is at the row's line.
  void for_each_row(std::int64_t skipped, const std::function<void(const Words&)>& visit) const;
  void require_full_width(const Words& row, std::int64_t line) const;
  const TextStream& stream() const { return stream_; }
  [[noreturn]] void fail_at_first_row(const std::string& cause) const {
    stream_.fail_at(first_line_, cause);
  }

 private:
  void find_separator();
  void find_frame();
  // The next row that is not empty, uncropped. False at the end.
  bool next_row(Words& cells) const;
  void crop(Words& cells) const;

  TextStream& stream_;
  char separator_ = ' ';
  std::int64_t first_line_ = 0;
  std::int64_t margin_ = 0;  // empty columns on the left
  std::int64_t width_ = 0;
  std::int64_t height_ = 0;
  std::vector<Words> top_;
};

}  // namespace lemmacheck::io
