#include "cli/numbers.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <optional>
#include <stdexcept>

namespace lemmacheck::cli {
namespace {

template <class Number>
std::optional<Number> parse(const std::string& text) {
  Number value{};
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

}  // namespace

std::uint64_t parse_count(const std::string& option, const std::string& text, std::uint64_t least,
                          std::uint64_t most) {
  std::optional<std::uint64_t> count = parse<std::uint64_t>(text);
  const std::optional<double> real = parse<double>(text);
  if (!count && real >= 0 && *real < 0x1p53 && *real == std::floor(*real)) {
    count = static_cast<std::uint64_t>(*real);
  }
  if (count && least <= *count && *count <= most) return *count;
  throw std::invalid_argument(
      fmt::format("{} must be a whole number from {} to {}, not '{}'", option, least, most, text));
}

double parse_positive(const std::string& option, const std::string& text, double bound) {
  const std::optional<double> value = parse<double>(text);
  if (value > 0 && *value < bound) return *value;
  throw std::invalid_argument(
      fmt::format("{} must be a finite number above 0{}, not '{}'", option,
                  std::isinf(bound) ? "" : fmt::format(" and below {}", bound), text));
}

}  // namespace lemmacheck::cli
