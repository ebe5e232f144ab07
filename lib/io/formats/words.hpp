#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lemmacheck::io {

using Words = std::vector<std::string_view>;

inline bool is_blank(char c) { return c == ' ' || c == '\t'; }
inline bool is_digit(char c) { return '0' <= c && c <= '9'; }
// Every byte beyond ASCII counts as part of a letter.
bool has_letter(std::string_view text);

std::string_view trimmed(std::string_view text);
std::string_view without_quotes(std::string_view text);
// Replaces `words` by the parts of the line between blanks.
void split_words(std::string_view line, Words& words);
std::string lower_case(std::string_view text);
// Ignores the letter case of `word`.
bool is_one_of(std::string_view word, std::initializer_list<std::string_view> keywords);
// Whether a trimmed line is empty or starts with #, % or //. A spreadsheet's #N/A is no comment.
bool is_comment(std::string_view line);

// A finite number, with a decimal point or comma.
std::optional<double> parse_number(std::string_view word);
// Also in the spellings 3.0 and 3e+00.
std::optional<std::int64_t> parse_integer(std::string_view word);

// For messages: in quotes, shortened, and with control characters spelled out.
std::string quoted(std::string_view text);
// "1 field", "2 fields".
std::string counted(std::size_t count, std::string_view noun);
std::string too_many_vertices(std::int64_t order, int max_order);

}  // namespace lemmacheck::io
