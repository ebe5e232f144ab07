#include "cli/crash_report.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "harness/running_claim.hpp"

namespace lemmacheck::cli {
namespace {

// Printing is not safe in a handler, but the program is lost anyway. The alarm ends it, should the
// crash have left the allocator locked.
void on_crash(int signal) {
  std::signal(signal, SIG_DFL);
  alarm(5);
  if (const RunningClaim* running = RunningClaim::on_this_thread()) {
    const ClaimDefinition& claim = running->claim();
    fmt::print(stderr, "lemmacheck: {}:{}: {} crashed ({}) on this input:\n", claim.file,
               claim.line, claim.id, strsignal(signal));
    for (const auto& [name, value] : claim.named(running->input()))
      fmt::print(stderr, "{} = {}\n", name, to_python(value));
  }
  std::raise(signal);
}

}  // namespace

void report_crashes() {
  for (const int signal : {SIGSEGV, SIGFPE, SIGILL, SIGABRT}) {
    // A sanitizer's own handler says more.
    struct sigaction present{};
    if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == SIG_DFL)
      std::signal(signal, on_crash);
  }
}

}  // namespace lemmacheck::cli
