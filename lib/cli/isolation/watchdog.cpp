#include "cli/isolation/watchdog.hpp"

#include <algorithm>

namespace lemmacheck::cli {

Watchdog::Stall Watchdog::look_at(const Board& board, double now) {
  sightings_.resize(std::clamp(board.seats_used.load(), 0, Board::kSeats), {.since = now});
  Stall longest;
  for (int seat = 0; seat < std::ssize(sightings_); ++seat) {
    Sighting& sighting = sightings_[seat];
    if (const std::uint64_t changes = board.seats[seat].changes; changes != sighting.changes) {
      longest_case_ = std::max(longest_case_, sighting.seconds_running);
      sighting = {.changes = changes, .since = now};
      last_change_ = now;
    }
    if (board.seats[seat].running == nullptr) continue;
    sighting.seconds_running = now - sighting.since;
    if (sighting.seconds_running >= longest.seconds) longest = {seat, sighting.seconds_running};
  }
  if (longest.seat == Board::kNoSeat) longest.seconds = now - last_change_;
  return longest;
}

}  // namespace lemmacheck::cli
