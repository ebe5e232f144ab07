#include "io/formats/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lemmacheck::io {
namespace {

char lower_case_of(char c) { return 'A' <= c && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

template <class Number>
std::optional<Number> parse_whole_word(std::string_view word) {
  Number value{};
  const char* const end = word.data() + word.size();
  const auto result = std::from_chars(std::to_address(word.begin()), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace

bool has_letter(std::string_view text) {
  return std::ranges::any_of(text, [](char c) {
    return static_cast<unsigned char>(c) > 127 ||
           ('a' <= lower_case_of(c) && lower_case_of(c) <= 'z');
  });
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view without_quotes(std::string_view text) {
  const bool has_quotes =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\'');
  return has_quotes ? trimmed(text.substr(1, text.size() - 2)) : text;
}

void split_words(std::string_view line, Words& words) {
  words.clear();
  for (std::size_t end = 0; end < line.size(); ++end) {
    const std::size_t start = end;
    while (end < line.size() && !is_blank(line[end])) ++end;
    if (end > start) words.emplace_back(&line[start], end - start);
  }
}

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower_case_of);
  return result;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> keywords) {
  return std::ranges::any_of(keywords, [&](std::string_view keyword) {
    return std::ranges::equal(word, keyword, {}, lower_case_of);
  });
}

bool is_comment(std::string_view line) {
  if (line.starts_with('#')) {
    return !is_one_of(line.substr(0, line.find_first_of(",;\t ")),
                      {"#n/a", "#ref!", "#div/0!", "#value!", "#name?", "#num!"});
  }
  return line.empty() || line[0] == '%' || line.starts_with("//");
}

std::optional<double> parse_number(std::string_view word) {
  if (word.size() == 1 && is_digit(word[0])) return word[0] - '0';
  if (word.starts_with('+')) word.remove_prefix(1);
  std::string with_point;
  if (const std::size_t comma = word.find(','); comma != std::string_view::npos) {
    if (comma == 0 || comma + 1 == word.size()) return std::nullopt;
    with_point = word;
    with_point[comma] = '.';
    word = with_point;
  }
  const std::optional<double> value = parse_whole_word<double>(word);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view word) {
  if (const auto value = parse_whole_word<std::int64_t>(word)) return value;
  // "1,000" could be one or a thousand.
  if (word.find(',') != std::string_view::npos) return std::nullopt;
  const std::optional<double> value = parse_number(word);
  if (!value || *value != std::floor(*value) || std::abs(*value) >= 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*value);
}

std::string quoted(std::string_view text) {
  const std::size_t longest = 60;
  std::string result = "'";
  for (const char c : text.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(c);
    result += byte < ' ' && c != '\t' ? fmt::format("\\x{:02x}", byte) : std::string(1, c);
  }
  return result + (text.size() > longest ? "…'" : "'");
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string too_many_vertices(std::int64_t order, int max_order) {
  return fmt::format("{} vertices are more than the limit of {}", order, max_order);
}

}  // namespace lemmacheck::io
