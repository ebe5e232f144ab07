#include "algorithms/ladder/literal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace lemmacheck::ladder {
namespace {

// One rounded result in ten million looks like such a decimal or fraction by chance. It does not
// again under another rounding mode, so it refutes nothing.
std::optional<Exact> short_decimal(double value) {
  constexpr int kDigitsAfterFirst = 7;
  std::string text = fmt::format("{:.{}e}", value, kDigitsAfterFirst);
  if (!std::isnormal(value) || std::strtod(text.c_str(), nullptr) != value) return std::nullopt;
  std::erase(text, '.');
  const int exponent = std::stoi(text.substr(text.find('e') + 1)) - kDigitsAfterFirst;
  return std::stoi(text) * pow(Exact(10), Exact(exponent));
}

std::optional<Exact> small_ratio(double value) {
  constexpr int kMostDenominator = 1000;
  constexpr double kMostNumerator = 100'000;
  for (int q = 2; q <= kMostDenominator; ++q) {
    const double p = std::round(value * q);
    if (std::abs(p) <= kMostNumerator && p / q == value) return Exact::exactly(p) / q;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Exact> meaning_of(double value, const Given& given, const Findings& findings) {
  const auto is_among = [&](const std::vector<double>& values) {
    return std::ranges::count(values, std::abs(value), [](double x) { return std::abs(x); }) > 0;
  };
  if (findings.has_declared_data && is_among(given.doubles)) return Exact::exactly(value);
  if (std::optional<Exact> decimal = short_decimal(value)) return decimal;
  if (std::optional<Exact> ratio = small_ratio(value)) return ratio;
  const bool is_integer = std::abs(value) < 0x1p53 && value == std::trunc(value);
  if (is_among(given.drawn) || (is_integer && !findings.has_rounded)) return Exact::exactly(value);
  return std::nullopt;
}

}  // namespace lemmacheck::ladder
