#pragma once

#include <semaphore.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <limits>
#include <string_view>

namespace lemmacheck {
class RunningClaim;
}

namespace lemmacheck::cli {

// The memory that a child shares with its supervisor. Marking a case here costs no system call, and
// what is here outlasts any death of the child.
struct Board {
  // One for each of the child's threads that runs cases.
  struct alignas(64) Seat {
    std::atomic<bool> is_taken = false;
    std::atomic<std::uint64_t> changes = 0;              // of `running`
    std::atomic<const RunningClaim*> running = nullptr;  // an address in the child
  };
  // Twice the most that --threads allows, since a thread may start before another has quite ended.
  static constexpr int kSeats = 2048;
  static constexpr int kNoSeat = -1;

  // From the supervisor.
  std::atomic<bool> must_stop = false;
  std::atomic<int> threads = 1;

  // From the child.
  std::atomic<std::int64_t> evaluations = 0;
  std::atomic<double> margin = -std::numeric_limits<double>::infinity();
  std::atomic<bool> stack_overflowed = false;
  std::atomic<int> seats_used = 0;
  std::array<Seat, kSeats> seats;

  // Asks the child to halt and send the input that is running at a seat. Only the first call has an
  // effect, and returns true. It is safe in a signal handler.
  bool summon(int seat) {
    if (is_summoned.exchange(true)) return false;
    summoned_seat = seat;
    sem_post(&summons);
    return true;
  }
  std::atomic<bool> is_summoned = false;
  std::atomic<int> summoned_seat = kNoSeat;
  sem_t summons{};
};

// The child sends lines through a pipe, each of which starts with one of these.
inline constexpr std::string_view kResultLine = "result ";
inline constexpr std::string_view kInputLine = "input ";  // a list of named values, or null

}  // namespace lemmacheck::cli
