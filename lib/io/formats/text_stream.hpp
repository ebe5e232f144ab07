#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/digest.hpp"

namespace lemmacheck::io {

// Thrown by a read that was told to wait no longer.
struct ReadInterrupted {};

// The bytes of a file or a pipe, as numbered lines. It keeps all that it has read, so that a format
// can be detected before it is parsed, until forget_as_read() is called. A view is valid until the
// next read, and for good after load_all().
class TextStream {
 public:
  // The path "-" is standard input.
  static TextStream open(const std::string& path);
  TextStream(std::string name, std::string text, std::int64_t lines_before = 0);

  // Refuses archives and the like.
  void require_text();
  // Without its end (LF, CRLF or CR) or a byte-order mark.
  std::optional<std::string_view> next_line();
  // The next line, trimmed, that is neither empty nor a comment.
  std::optional<std::string_view> next_content_line();
  // Fewer only at the end of the input.
  std::string_view next_bytes(std::size_t count);
  bool has_input_at_hand() const { return position_ + 1 < buffer_.size(); }

  void rewind();
  void load_all();
  // Gives up rewinding, for constant memory.
  void forget_as_read() { streaming_ = true; }

  // From now on a read that has to wait asks this several times a second.
  void give_up_when(std::function<bool()> interrupted) { interrupted_ = std::move(interrupted); }
  // Of all the bytes of a file or pipe, which it reads to the end.
  std::string digest();

  const std::string& name() const { return name_; }
  // The number of the line last read.
  std::int64_t line() const { return line_; }

  // These throw InputError, by default at the line last read.
  [[noreturn]] void fail(const std::string& cause) const { fail_at(line_, cause); }
  [[noreturn]] void fail_at(std::int64_t line, const std::string& cause) const;
  [[noreturn]] void fail_as_empty() const;

  // A word of the line last read, as what its place requires. Anything else fails.
  std::int64_t count_in(std::string_view word) const;
  int order_in(std::string_view word, int max_order) const;
  // Counted from 0, where the file counts from `first`.
  int vertex_in(std::string_view word, int order, int first = 1) const;
  double number_in(std::string_view word) const;

 private:
  void wait_for_input() const;
  // False at the end of the input.
  bool read_more();
  // False if the input ends sooner.
  bool make_available(std::size_t count);

  std::string name_;
  std::shared_ptr<std::FILE> file_;  // null once it is read to its end
  std::string buffer_;
  std::size_t position_ = 0;
  std::int64_t line_;
  bool streaming_ = false;
  std::function<bool()> interrupted_;
  Digest digest_;
};

}  // namespace lemmacheck::io
