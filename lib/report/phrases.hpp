#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace lemmacheck {

// "1 claim", "2 claims".
std::string counted(std::int64_t count, std::string_view noun);

// Ascending numbers, with runs joined: "2, 5-7".
std::string as_ranges(const std::vector<int>& numbers);

// To two or three digits: "950", "1.2k", "34M".
std::string abbreviated(std::int64_t count);

// "0%", "<1%", "37%", ">99%", "100%"; nothing if the whole is 0.
std::string percentage(std::int64_t part, std::int64_t whole);

}  // namespace lemmacheck
