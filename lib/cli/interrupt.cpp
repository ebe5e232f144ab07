#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <cstdint>
#include <ctime>

namespace lemmacheck::cli {
namespace {

// timeout(1) and the like signal a process and then its group. That is one request, not two.
constexpr std::int64_t kEchoMilliseconds = 100;
constexpr std::int64_t kNever = -1;

std::atomic<std::int64_t> first_interrupt = kNever;

void on_signal(int signal) {
  timespec time{};
  clock_gettime(CLOCK_MONOTONIC, &time);
  const std::int64_t now = std::int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
  std::int64_t first = kNever;
  if (!first_interrupt.compare_exchange_strong(first, now) && now - first > kEchoMilliseconds) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
}

}  // namespace

void catch_interrupts() {
  struct sigaction action{};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
}

bool interrupted() { return first_interrupt.load(std::memory_order_relaxed) != kNever; }

}  // namespace lemmacheck::cli
