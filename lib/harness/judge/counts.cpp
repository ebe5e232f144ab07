#include "harness/judge/counts.hpp"

#include <algorithm>
#include <functional>

namespace lemmacheck {

void Counts::add_faults(const Counts& other) {
  undecided += other.undecided;
  broken += other.broken;
  skipped += other.skipped;
  largest_size = std::max(largest_size, other.largest_size);
}

Counts& Counts::operator+=(const Counts& other) {
  add_faults(other);
  cases += other.cases;
  tight += other.tight;
  discarded += other.discarded;
  borderline += other.borderline;
  powerless += other.powerless;
  unsettled += other.unsettled;
  climbed += other.climbed;
  std::ranges::transform(margins, other.margins, margins.begin(), std::plus());
  for (const auto& [name, count] : other.classes) classes[name] += count;
  for (const auto& [name, is_met] : other.premises) premises[name] = premises[name] || is_met;
  for (const auto& [size, count] : other.by_size) by_size[size] += count;
  tight_graphs.insert(other.tight_graphs.begin(), other.tight_graphs.end());
  // In graph6, the smaller graphs come first.
  while (tight_graphs.size() > kMostTightGraphs) tight_graphs.erase(std::prev(tight_graphs.end()));
  return *this;
}

std::optional<std::string> Counts::idle_premise() const {
  for (const auto& [name, is_met] : premises) {
    if (!is_met) return name;
  }
  return std::nullopt;
}

std::optional<std::string> Counts::missing_class(const std::vector<std::string>& names) const {
  for (const std::string& name : names) {
    if (!classes.contains(name)) return name;
  }
  return std::nullopt;
}

}  // namespace lemmacheck
