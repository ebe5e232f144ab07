#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace lemmacheck {

// The margin histogram has a bin up to and including each of these, and a last one for violations.
// The bin that ends at 0 holds the tight cases alone.
inline constexpr std::array kMarginBinEnds = {-1.0, -0.9, -0.8, -0.7,  -0.6,   -0.5,    -0.4,
                                              -0.3, -0.2, -0.1, -0.01, -0.001, -1e-300, 0.0};

struct Counts {
  std::int64_t cases = 0;  // met the hypothesis and were decided
  std::int64_t tight = 0;  // of those
  std::int64_t discarded = 0;
  std::int64_t borderline = 0;  // of those, the ties in a hypothesis
  std::int64_t powerless = 0;   // of those too, the points with too few samples to refute a bound
  std::int64_t undecided = 0;
  std::int64_t broken = 0;     // of those, the NaNs and exceptions
  std::int64_t skipped = 0;    // past a function's limit of size
  std::int64_t unsettled = 0;  // wide overlaps that the budget of the higher rungs did not reach
  std::int64_t climbed = 0;    // of all these, the cases that ran on the precise or the exact rung
  int largest_size = 0;  // the greatest dimension or order among the cases, the search's included
  std::array<std::int64_t, kMarginBinEnds.size() + 1> margins{};
  std::map<std::string, std::int64_t> classes;
  std::map<std::string, bool> premises{};  // by name: whether some case met it
  // Of a list of all graphs: the cases of each order, and in graph6 those that attain equality.
  std::map<int, std::int64_t> by_size{};
  std::set<std::string> tight_graphs{};
  static constexpr std::size_t kMostTightGraphs = 100'000;

  // The first that no case met.
  std::optional<std::string> idle_premise() const;
  // The first of these that no case was in.
  std::optional<std::string> missing_class(const std::vector<std::string>& names) const;
  std::int64_t total() const { return cases + discarded + undecided + skipped + unsettled; }
  // Of cases that do not describe the generator, as a search's do not: what went wrong with them,
  // and how large they were.
  void add_faults(const Counts& other);
  Counts& operator+=(const Counts& other);
};

}  // namespace lemmacheck
