#pragma once

#include <cstdint>
#include <string>

namespace lemmacheck::cli {

// The value of an option. Anything else throws std::invalid_argument, which names the option.

// In decimal, from `least` to `most`. 1e6 is a million.
std::uint64_t parse_count(const std::string& option, const std::string& text, std::uint64_t least,
                          std::uint64_t most);

// Greater than 0 and less than `bound`.
double parse_positive(const std::string& option, const std::string& text, double bound);

}  // namespace lemmacheck::cli
