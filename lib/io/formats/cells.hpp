#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/formats/words.hpp"

namespace lemmacheck::io {

// As a separator, it stands for any run of spaces and tabs.
inline constexpr char kBlanks = ' ';

// The separator that most of the lines have: semicolon, tab, comma or bar, and otherwise kBlanks.
char common_separator(const Words& lines);

// Replaces `cells` by those of the line, without their quotes and outer blanks. A comment or a
// NetworkX attribute dictionary at the end is left out. False if a quote is not closed.
bool split_cells(std::string_view line, char separator, Words& cells);

// A cell as a label: with "" as one quote, and 3.000e+00 as 3.
std::string label_in(std::string_view cell);

// The same for labels that look like spellings of one: 7 and 007, or "Ada" and "ADA.". Short
// symbols such as x1 and X1 differ.
std::string label_key(std::string_view cell);

// A number, or true or false.
std::optional<double> parse_entry(std::string_view cell);

}  // namespace lemmacheck::io
