#include "cli/progress.hpp"

#include <unistd.h>

#include <cstdio>
#include <utility>

#include "cli/output.hpp"

namespace lemmacheck::cli {
namespace {

constexpr double kSecondsBetweenUpdates = 0.2;
constexpr const char* kEraseLine = "\r\x1b[K";
// A status that wrapped could not be erased.
constexpr const char* kWrapOff = "\x1b[?7l";
constexpr const char* kWrapOn = "\x1b[?7h";

}  // namespace

Progress::Progress() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

bool Progress::is_due() {
  if (!on_terminal_) return false;
  const double now = stopwatch_.seconds();
  double last = last_update_;
  return now - last >= kSecondsBetweenUpdates && last_update_.compare_exchange_strong(last, now);
}

void Progress::show(const std::string& status) {
  const std::scoped_lock lock(mutex_);
  std::fprintf(stderr, "%s%s%s%s", kEraseLine, kWrapOff, status.c_str(), kWrapOn);
  is_shown_ = true;
}

void Progress::erase() {
  if (std::exchange(is_shown_, false)) std::fputs(kEraseLine, stderr);
}

void Progress::write_output(std::string_view text) {
  const std::scoped_lock lock(mutex_);
  erase();
  cli::write_output(text);
}

void Progress::write_error(const std::string& text) {
  const std::scoped_lock lock(mutex_);
  erase();
  std::fputs(text.c_str(), stderr);
}

}  // namespace lemmacheck::cli
