#include "cli/isolation/witness.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <mutex>
#include <thread>

#include "harness/judge/running_claim.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck::cli::witness {
namespace {

// Global, as signal handlers need it.
struct State {
  Board* board = nullptr;
  int pipe = -1;
  pid_t process = 0;
  bool keeps_journal = false;
  std::uintptr_t stack_size = 0;
  std::mutex sending;
  std::atomic<bool> is_halted = false;
  std::atomic<bool> is_dying = false;
  std::atomic<bool> has_testified = false;
  std::atomic<bool> has_ended = false;
} state;

thread_local int seat_of_thread = Board::kNoSeat;

void send(std::string_view kind, std::string_view json) {
  const std::string line = std::string(kind).append(json) + '\n';
  const std::scoped_lock lock(state.sending);
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t count = write(state.pipe, rest.data(), rest.size());
    if (count < 0 && errno != EINTR) return;
    if (count > 0) rest.remove_prefix(count);
  }
}

void send_input(const RunningClaim* running) {
  send(kInputLine,
       one_line(running == nullptr ? Json() : Json(running->claim().named(running->input()))));
}

[[noreturn]] void halt_this_thread() {
  while (true) pause();
}

// A thread's seat, and a second stack on which to handle the overflow of its first.
class Occupant {
 public:
  Occupant() {
    Board& board = *state.board;
    int seat = 0;
    while (board.seats.at(seat).is_taken.exchange(true)) ++seat;
    seat_of_thread = seat;
    for (int used = board.seats_used; used <= seat;)
      board.seats_used.compare_exchange_weak(used, seat + 1);

    stack_t present{};
    sigaltstack(nullptr, &present);
    if ((present.ss_flags & SS_DISABLE) == 0) return;  // A sanitizer has given it one.
    spare_ = std::make_unique_for_overwrite<SpareStack>();
    const stack_t spare{.ss_sp = spare_->data(), .ss_flags = 0, .ss_size = spare_->size()};
    sigaltstack(&spare, nullptr);
  }
  Occupant(const Occupant&) = delete;
  Occupant& operator=(const Occupant&) = delete;

  ~Occupant() {
    if (spare_) {
      const stack_t none{.ss_sp = nullptr, .ss_flags = SS_DISABLE, .ss_size = 0};
      sigaltstack(&none, nullptr);
    }
    // An exit() within a case comes here before its handlers, which still need the seat.
    Board::Seat& seat = state.board->seats[seat_of_thread];
    if (seat.running != nullptr) return;
    seat_of_thread = Board::kNoSeat;
    seat.is_taken = false;
  }

 private:
  using SpareStack = std::array<char, 1 << 16>;
  std::unique_ptr<SpareStack> spare_;
};

Board::Seat& own_seat() {
  thread_local const Occupant occupant;
  return state.board->seats[seat_of_thread];
}

void on_mark(const RunningClaim* innermost) {
  if (state.keeps_journal && innermost != nullptr) send_input(innermost);
  Board::Seat& seat = own_seat();
  seat.changes.store(seat.changes.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
  seat.running = innermost;
  // Either this sees the halt, or testify() sees the new mark: so no input is freed as it is read.
  if (state.is_halted) halt_this_thread();
}

// On a thread of its own, since the one in trouble may have no stack left, or hold a lock of the
// allocator.
void testify() {
  Board& board = *state.board;
  while (sem_wait(&board.summons) != 0) {
  }
  state.is_halted = true;
  const int seat = board.summoned_seat;
  if (!state.keeps_journal)
    send_input(seat == Board::kNoSeat ? nullptr : board.seats[seat].running.load());
  state.has_testified = true;
}

// Not so in a process that a body has forked, nor once the result is out.
bool is_on_duty() { return getpid() == state.process && !state.has_ended; }

// Returns once this thread's input is sent, or cannot be, if this is the first thread to die.
void await_testimony() {
  constexpr int kMostMilliseconds = 2000;
  const bool is_first = !state.is_dying.exchange(true);
  if (is_first) state.board->summon(seat_of_thread);
  const timespec millisecond{.tv_sec = 0, .tv_nsec = 1'000'000};
  for (int waited = 0; waited < kMostMilliseconds && !(is_first && state.has_testified); ++waited)
    nanosleep(&millisecond, nullptr);
}

// A mark lies near the top of its thread's stack, and an overflow strikes just below the bottom.
bool is_stack_overflow(const void* address) {
  if (seat_of_thread == Board::kNoSeat) return false;
  const RunningClaim* mark = state.board->seats[seat_of_thread].running;
  const std::uintptr_t depth =
      reinterpret_cast<std::uintptr_t>(mark) - reinterpret_cast<std::uintptr_t>(address);
  return mark != nullptr && depth > state.stack_size / 2 && depth / 2 < state.stack_size;
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void on_crash(int signal, siginfo_t* details, void* /*context*/) {
  if (is_on_duty()) {
    if (signal == SIGSEGV && !state.is_dying && is_stack_overflow(details->si_addr))
      state.board->stack_overflowed = true;
    await_testimony();
  }
  die_of(signal);
}

// A terminal sends its Ctrl-C to the supervisor's children too. A body's own signal is a crash.
void on_request_to_stop(int signal, siginfo_t* details, void* context) {
  if (details->si_pid == state.process || getpid() != state.process) {
    on_crash(signal, details, context);
  } else {
    state.board->must_stop = true;
  }
}

void on_exit_call(int status, void* /*argument*/) {
  if (!is_on_duty()) return;
  await_testimony();
  _exit(status);  // Other threads still use what the remaining handlers would destroy.
}

void on_quick_exit_call() {
  if (is_on_duty()) await_testimony();
}

void handle(int signal, void (*handler)(int, siginfo_t*, void*)) {
  struct sigaction action{};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void begin(Board& board, int pipe, bool keeps_journal) {
  state.board = &board;
  state.pipe = pipe;
  state.process = getpid();
  state.keeps_journal = keeps_journal;
  if (rlimit stack{}; getrlimit(RLIMIT_STACK, &stack) == 0) state.stack_size = stack.rlim_cur;

  for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP}) {
    // A sanitizer's own handler says more.
    struct sigaction present{};
    if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
      handle(signal, on_crash);
  }
  for (const int signal : {SIGINT, SIGTERM}) handle(signal, on_request_to_stop);
  on_exit(on_exit_call, nullptr);
  std::at_quick_exit(on_quick_exit_call);
  RunningClaim::set_observer(on_mark);
  std::thread(testify).detach();
}

void end_with(std::string_view result_json) {
  if (state.is_dying) halt_this_thread();
  send(kResultLine, result_json);
  state.has_ended = true;
}

}  // namespace lemmacheck::cli::witness
