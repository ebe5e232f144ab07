#include "io/formats/text_stream.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include "io/formats/words.hpp"
#include "io/input_error.hpp"

namespace lemmacheck::io {
namespace {

constexpr std::size_t kBlockSize = 1 << 16;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

[[noreturn]] void fail_to_read(const std::string& name) {
  throw InputError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
}

}  // namespace

TextStream TextStream::open(const std::string& path) {
  TextStream stream(path == "-" ? "standard input" : path, "");
  if (path == "-") {
    stream.file_.reset(stdin, [](std::FILE*) {});
  } else {
    std::FILE* const file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) fail_to_read(path);
    stream.file_.reset(file, [](std::FILE* opened) { std::fclose(opened); });
  }
  return stream;
}

TextStream::TextStream(std::string name, std::string text, std::int64_t lines_before)
    : name_(std::move(name)), buffer_(std::move(text)), line_(lines_before) {}

void TextStream::wait_for_input() const {
  constexpr int kPatienceMilliseconds = 100;
  pollfd input{.fd = fileno(file_.get()), .events = POLLIN, .revents = 0};
  do {
    if (interrupted_()) throw ReadInterrupted();
  } while (poll(&input, 1, kPatienceMilliseconds) <= 0);
}

bool TextStream::read_more() {
  if (!file_) return false;
  if (interrupted_) wait_for_input();
  if (streaming_) buffer_.erase(0, std::exchange(position_, 0));
  std::array<char, kBlockSize> block;
  ssize_t count = 0;
  do {  // Unlike fread, this returns as soon as a pipe has anything to give.
    count = ::read(fileno(file_.get()), block.data(), block.size());
  } while (count < 0 && errno == EINTR);
  if (count < 0) fail_to_read(name_);
  if (count == 0) file_.reset();
  buffer_.append(block.data(), count);
  digest_.add({block.data(), static_cast<std::size_t>(count)});
  return count > 0;
}

bool TextStream::make_available(std::size_t count) {
  while (buffer_.size() - position_ < count) {
    if (!read_more()) return false;
  }
  return true;
}

void TextStream::require_text() {
  make_available(2);
  const std::string_view start = std::string_view(buffer_).substr(0, 8);
  if (start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff")) {
    fail_at(1, "the text is in UTF-16; save it as UTF-8, or pipe it through `iconv -f UTF-16`");
  }
  for (const char* magic : {"\x1f\x8b", "PK\x03\x04", "BZh91", "\xfd\x37zXZ", "\x28\xb5\x2f\xfd"}) {
    if (start.starts_with(magic)) {
      fail_at(1, "this is a compressed file or a workbook; unpack it, or save the sheet as CSV");
    }
  }
  if (start.find('\0') != std::string_view::npos) fail_at(1, "this is not a text file");
}

std::optional<std::string_view> TextStream::next_line() {
  std::size_t length = 0;
  do {
    const char* const start = buffer_.data() + position_;
    const std::size_t available = buffer_.size() - position_;
    while (length < available && start[length] != '\n' && start[length] != '\r') ++length;
  } while (position_ + length == buffer_.size() && read_more());
  if (position_ == buffer_.size()) return std::nullopt;

  const bool is_crlf = buffer_[position_ + length] == '\r' && make_available(length + 2) &&
                       buffer_[position_ + length + 1] == '\n';
  std::string_view text(buffer_.data() + position_, length);
  position_ = std::min(buffer_.size(), position_ + length + (is_crlf ? 2 : 1));
  ++line_;
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return text;
}

std::optional<std::string_view> TextStream::next_content_line() {
  while (const auto text = next_line()) {
    if (const std::string_view content = trimmed(*text); !is_comment(content)) return content;
  }
  return std::nullopt;
}

std::string_view TextStream::next_bytes(std::size_t count) {
  make_available(count);
  const std::string_view bytes = std::string_view(buffer_).substr(position_, count);
  position_ += bytes.size();
  return bytes;
}

void TextStream::rewind() {
  position_ = 0;
  line_ = 0;
}

void TextStream::load_all() {
  while (read_more()) {
  }
}

std::string TextStream::digest() {
  load_all();
  return digest_.text();
}

void TextStream::fail_at(std::int64_t line, const std::string& cause) const {
  throw InputError(name_, std::max<std::int64_t>(line, 1), cause);
}

void TextStream::fail_as_empty() const { fail("the input is empty: it holds no graph"); }

std::int64_t TextStream::count_in(std::string_view word) const {
  const std::optional<std::int64_t> count = parse_integer(word);
  if (!count || *count < 0) fail(fmt::format("{} is not a possible count", quoted(word)));
  return *count;
}

int TextStream::order_in(std::string_view word, int max_order) const {
  const std::int64_t order = count_in(word);
  if (order == 0) fail("the graph has no vertices");
  if (order > max_order) fail(too_many_vertices(order, max_order));
  return static_cast<int>(order);
}

int TextStream::vertex_in(std::string_view word, int order, int first) const {
  const std::optional<std::int64_t> vertex = parse_integer(word);
  if (!vertex) fail(fmt::format("{} is not a vertex number", quoted(word)));
  if (*vertex < first || *vertex >= first + order) {
    fail(fmt::format("vertex {} is out of range: the vertices are {} to {}", *vertex, first,
                     first + order - 1));
  }
  return static_cast<int>(*vertex - first);
}

double TextStream::number_in(std::string_view word) const {
  const std::optional<double> number = parse_number(word);
  if (!number) fail(fmt::format("{} is not a finite number", quoted(word)));
  return *number;
}

}  // namespace lemmacheck::io
