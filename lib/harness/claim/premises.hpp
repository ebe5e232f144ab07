#pragma once

#include <cstdint>
#include <source_location>
#include <string>
#include <vector>

// The conditions on which a part of a conclusion is tested at all.
namespace lemmacheck {

struct Premise {
  enum class Kind {
    kImplication,  // of implies()
    kGuard,        // a bool or a negation beside ||, which is met where it is false
    kIndices,      // that for_each_index() has any
    kBound,        // that a bound on a probability is below 1
  };

  Kind kind;
  std::source_location place;
  bool is_met = false;

  bool is_same(const Premise& other) const;
  // As in "the premise of implies() at lemmas.cpp:12:7".
  std::string name() const;
};

// Each premise once, and met if it was anywhere.
void add_premise(std::vector<Premise>& premises, const Premise& premise);

// The premises that a Truth rests on, as bits for those that this thread's case has come across.
struct PremiseSet {
  std::uint64_t seen = 0;
  std::uint64_t met = 0;

  static PremiseSet of(const Premise& premise);
  PremiseSet operator|(const PremiseSet& other) const {
    return {seen | other.seen, met | other.met};
  }
};

// Gives those bits their meaning, while it lives.
class PremiseTable {
 public:
  PremiseTable();
  ~PremiseTable();
  PremiseTable(const PremiseTable&) = delete;
  PremiseTable& operator=(const PremiseTable&) = delete;

  std::vector<Premise> listed(const PremiseSet& set) const;

 private:
  friend PremiseSet;

  std::vector<Premise> premises_;
  PremiseTable* enclosing_;
};

}  // namespace lemmacheck
