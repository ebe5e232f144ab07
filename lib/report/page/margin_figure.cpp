#include <algorithm>
#include <cmath>

#include "report/page/figures.hpp"
#include "report/page/svg.hpp"
#include "report/phrases.hpp"

namespace lemmacheck::figures {
namespace {

constexpr int kViolatedBin = kMarginBinEnds.size();
constexpr int kTightBin = kViolatedBin - 1;
constexpr int kBins = kViolatedBin + 1;

// A single case near the bound matters more than the thousandth far from it.
double bar_height(const Counts& counts, int bin) {
  return std::log1p(counts.margins.at(bin)) / std::log1p(std::ranges::max(counts.margins));
}

std::string_view bar_style(int bin) {
  if (bin == kViolatedBin) return "bar violated";
  return bin == kTightBin ? "bar tight" : "bar";
}

}  // namespace

std::string margin_histogram(const Counts& counts) {
  constexpr double kStep = 24;
  constexpr double kBase = 100;
  constexpr double kTallest = 82;
  Svg svg(kBins * kStep, kBase + 36, "The number of cases at each margin");
  for (int bin = 0; bin < kBins; ++bin) {
    if (counts.margins.at(bin) == 0) continue;
    const double height = kTallest * bar_height(counts, bin);
    svg.rectangle(bar_style(bin), bin * kStep + 1, kBase - height, kStep - 2, height);
    svg.label("count", (bin + 0.5) * kStep, kBase - height - 7,
              abbreviated(counts.margins.at(bin)));
  }
  svg.line("axis", 0, kBase, kBins * kStep, kBase);
  for (const int bin : {0, 5, 9, 11}) {
    svg.line("axis", (bin + 1) * kStep, kBase, (bin + 1) * kStep, kBase + 4);
    svg.label("tick", (bin + 1) * kStep, kBase + 13, fmt::format("−{}", -kMarginBinEnds.at(bin)));
  }
  svg.label("tick", (kTightBin + 0.5) * kStep, kBase + 13, "0");
  svg.label("tick", (kViolatedBin + 0.5) * kStep, kBase + 13, "&gt;0");
  svg.label("tick", 2 * kStep, kBase + 29, "← far below");
  svg.label("tick", (kBins - 2.6) * kStep, kBase + 29, "tight, then violated →");
  return svg.finish();
}

std::string margin_sparkline(const Counts& counts) {
  constexpr double kStep = 5;
  constexpr double kBase = 17;
  Svg svg(kBins * kStep, kBase + 1, "Margins, from far below the bound to above it");
  for (int bin = 0; bin < kBins; ++bin) {
    if (counts.margins.at(bin) == 0) continue;
    const double height = std::max(2.0, std::round(kBase * bar_height(counts, bin)));
    svg.rectangle(bar_style(bin), bin * kStep, kBase - height, kStep - 1, height);
  }
  svg.line("grid", 0, kBase + 0.5, kBins * kStep, kBase + 0.5);
  return svg.finish();
}

}  // namespace lemmacheck::figures
