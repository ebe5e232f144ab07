#include "harness/claim/premises.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <filesystem>
#include <stdexcept>
#include <utility>

namespace lemmacheck {
namespace {

constexpr std::size_t kMostPremises = 64;

thread_local PremiseTable* innermost_table = nullptr;

std::size_t place_of(std::vector<Premise>& premises, const Premise& premise) {
  const auto found =
      std::ranges::find_if(premises, [&](const Premise& known) { return known.is_same(premise); });
  if (found != premises.end()) return found - premises.begin();
  premises.push_back(premise);
  return premises.size() - 1;
}

}  // namespace

bool Premise::is_same(const Premise& other) const {
  return kind == other.kind && place.line() == other.place.line() &&
         place.column() == other.place.column() &&
         (place.file_name() == other.place.file_name() ||
          std::strcmp(place.file_name(), other.place.file_name()) == 0);
}

std::string Premise::name() const {
  constexpr std::array kNames = {"the premise of implies()", "the condition beside ||",
                                 "the range of for_each_index()",
                                 "the condition δ < 1 of except_with_probability()"};
  return fmt::format("{} at {}:{}:{}", kNames.at(static_cast<std::size_t>(kind)),
                     std::filesystem::path(place.file_name()).filename().string(), place.line(),
                     place.column());
}

void add_premise(std::vector<Premise>& premises, const Premise& premise) {
  const std::size_t place = place_of(premises, premise);
  premises[place].is_met = premises[place].is_met || premise.is_met;
}

PremiseSet PremiseSet::of(const Premise& premise) {
  if (innermost_table == nullptr) return {};
  const std::size_t place = place_of(innermost_table->premises_, premise);
  if (place >= kMostPremises) {
    throw std::length_error(
        "a body may have implies(), || and for_each_index() in at most 64 places. Split the claim");
  }
  const std::uint64_t bit = std::uint64_t{1} << place;
  return {bit, premise.is_met ? bit : 0};
}

PremiseTable::PremiseTable() : enclosing_(std::exchange(innermost_table, this)) {}
PremiseTable::~PremiseTable() { innermost_table = enclosing_; }

std::vector<Premise> PremiseTable::listed(const PremiseSet& set) const {
  std::vector<Premise> list;
  for (std::size_t i = 0; i < premises_.size(); ++i) {
    if ((set.seen >> i & 1) != 0)
      list.push_back({premises_[i].kind, premises_[i].place, (set.met >> i & 1) != 0});
  }
  return list;
}

}  // namespace lemmacheck
