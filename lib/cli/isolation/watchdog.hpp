#pragma once

#include <vector>

#include "cli/isolation/board.hpp"

namespace lemmacheck::cli {

// Times a child's cases from outside, by how long its board stays the same.
class Watchdog {
 public:
  // The case that has run longest. Where none runs there is no seat, and the time is that since the
  // last one ended: the child is then in a generator, or in the harness.
  struct Stall {
    int seat = Board::kNoSeat;
    double seconds = 0;
  };

  // `now` is the child's age.
  Stall look_at(const Board& board, double now);
  // About the longest that a case has taken that did end.
  double longest_case() const { return longest_case_; }

 private:
  struct Sighting {
    std::uint64_t changes = 0;
    double since = 0;
    double seconds_running = 0;
  };

  std::vector<Sighting> sightings_;
  double last_change_ = 0;
  double longest_case_ = 0;
};

}  // namespace lemmacheck::cli
