#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "report/page/figures.hpp"
#include "report/page/views.hpp"

namespace lemmacheck::views {
namespace {

using Series = std::vector<RecoveryRate>;

constexpr std::array<std::array<std::string_view, 2>, kSweepMethodNames.size()> kPanelTexts = {{
    {"Spectral algorithm", "It returns K."},
    {"Dual certificate", "Built on the graph as it is after the deletions, it proves h = k."},
    {"Semidefinite program", "Rounding its solution returns K."},
}};

// The least k from which on every rate is at least 1/2.
std::string describe_threshold(const Series& rows) {
  auto first = rows.end();
  while (first != rows.begin() && std::prev(first)->rate() >= 0.5) --first;
  if (first == rows.end()) return fmt::format("below 50% at k = {}", rows.back().point.clique_size);
  return fmt::format("50% from k = {} ({:.1f}√n)", first->point.clique_size, first->point.ratio());
}

Json panel(SweepMethod method, int order, const std::map<Adversary, Series>& by_adversary) {
  std::vector<Series> series;
  Json legend = Json::array();
  for (const auto& [adversary, rows] : by_adversary) {
    series.push_back(rows);
    std::ranges::sort(series.back(), {},
                      [](const RecoveryRate& row) { return row.point.clique_size; });
    const std::string_view name = kAdversaryNames.at(static_cast<int>(adversary));
    legend.push_back({{"style", name},
                      {"name", adversary == Adversary::kNone ? "no adversary" : name},
                      {"threshold", describe_threshold(series.back())}});
  }
  const auto& [title, success] = kPanelTexts.at(static_cast<int>(method));
  return {{"title", title},
          {"success", success},
          {"order", order},
          {"svg", figures::recovery_curves(series)},
          {"legend", legend}};
}

}  // namespace

Json sweep(const PageContent& content) {
  if (content.sweep.empty()) return {};
  std::map<std::pair<int, SweepMethod>, std::map<Adversary, Series>> groups;
  for (const RecoveryRate& row : content.sweep)
    groups[{row.point.order, row.point.method}][row.point.adversary].push_back(row);
  Json panels = Json::array();
  for (const auto& [key, group] : groups) panels.push_back(panel(key.second, key.first, group));
  return {{"panels", panels},
          {"samples", std::ranges::min(content.sweep, {}, &RecoveryRate::samples).samples},
          {"is_stale", content.is_sweep_stale}};
}

}  // namespace lemmacheck::views
