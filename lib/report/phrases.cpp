#include "report/phrases.hpp"

#include <fmt/core.h>

namespace lemmacheck {

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string as_ranges(const std::vector<int>& numbers) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] - 1 == numbers[last]) ++last;
    text += fmt::format("{}{}", first == 0 ? "" : ", ", numbers[first]);
    if (last > first) text += fmt::format("-{}", numbers[last]);
  }
  return text;
}

std::string abbreviated(std::int64_t count) {
  if (count < 1000) return std::to_string(count);
  std::string_view units = "kMGTPE";
  double scaled = static_cast<double>(count) / 1000;
  for (; scaled >= 999.5; scaled /= 1000) units.remove_prefix(1);
  return fmt::format("{:.{}f}{}", scaled, scaled < 9.95 ? 1 : 0, units.front());
}

std::string percentage(std::int64_t part, std::int64_t whole) {
  if (whole == 0) return "";
  const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
  if (part > 0 && percent < 1) return "<1%";
  if (part < whole && percent > 99) return ">99%";
  return fmt::format("{:.0f}%", percent);
}

}  // namespace lemmacheck
