#include "cli/isolation/supervisor.hpp"

#include <poll.h>

#include <algorithm>
#include <csignal>
#include <map>

#include "algorithms/numeric/blas.hpp"
#include "algorithms/numeric/parallel.hpp"
#include "cli/isolation/inquiry.hpp"
#include "harness/run/blank_result.hpp"

namespace lemmacheck::cli {
namespace {

// By the place of their jobs.
using Inquiries = std::map<std::size_t, Inquiry>;

int idle_threads(const Inquiries& inquiries) {
  int idle = thread_count();
  for (const auto& [place, inquiry] : inquiries) idle -= inquiry.threads();
  return idle;
}

void share_out_idle_threads(Inquiries& inquiries) {
  for (int idle = idle_threads(inquiries), before = 0; idle > 0 && idle != before;) {
    before = idle;
    for (auto& [place, inquiry] : inquiries) {
      if (idle > 0 && inquiry.add_thread()) --idle;
    }
  }
}

void wait_for_news(const Inquiries& inquiries) {
  constexpr timespec kBetweenLooks{.tv_sec = 0, .tv_nsec = 50'000'000};
  // A child closes its pipe a moment before it can be reaped.
  constexpr timespec kUntilReaped{.tv_sec = 0, .tv_nsec = 200'000};
  std::vector<pollfd> pipes;
  for (const auto& [place, inquiry] : inquiries)
    pipes.push_back({.fd = inquiry.descriptor(), .events = POLLIN, .revents = 0});
  const bool is_one_ending = std::ranges::count(pipes, -1, &pollfd::fd) > 0;
  if (!pipes.empty())
    ppoll(pipes.data(), pipes.size(), is_one_ending ? &kUntilReaped : &kBetweenLooks, nullptr);
}

}  // namespace

void supervise(const std::vector<Job>& jobs, const RunOptions& options,
               std::optional<double> case_seconds, const Delivery& deliver) {
  std::signal(SIGCHLD, SIG_DFL);  // If it came to us ignored, no child would leave a status.
  use_one_blas_thread();          // Done in a child, this would start all of OpenBLAS's threads.
  Inquiries inquiries;
  for (std::size_t next = 0; next < jobs.size() || !inquiries.empty();) {
    for (; next < jobs.size() && idle_threads(inquiries) > 0; ++next) {
      const Job& job = jobs[next];
      if (options.interrupted()) {
        deliver(next, faulty_result(*job.claim, Fault::kUnfinished, "interrupted before it began"));
        continue;
      }
      const int waiting = static_cast<int>(jobs.size() - next);
      inquiries.try_emplace(next,
                            Assignment{.claim = job.claim, .work = job.work, .options = options},
                            std::max(1, idle_threads(inquiries) / waiting),
                            TimeLimits{case_seconds.value_or(job.claim->case_seconds), job.seconds,
                                       job.waits_between_cases});
    }
    share_out_idle_threads(inquiries);
    wait_for_news(inquiries);
    for (auto inquiry = inquiries.begin(); inquiry != inquiries.end();) {
      std::optional<Result> result = inquiry->second.attend();
      if (result) deliver(inquiry->first, std::move(*result));
      inquiry = result ? inquiries.erase(inquiry) : std::next(inquiry);
    }
  }
}

}  // namespace lemmacheck::cli
