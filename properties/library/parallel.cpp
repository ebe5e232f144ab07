#include <atomic>
#include <thread>

#include "refusal.hpp"

using namespace lemmacheck;

// It has no input, so that the threads are not busy with other cases.
CLAIM(parallel_loops,
      "Nested loops visit each index once on no more threads than allowed, and an exception stops "
      "a loop and is rethrown")
    .source("The contract of parallel_for")
    .for_all([] {
      constexpr int kOuter = 5, kInner = 12;
      std::vector<std::atomic<int>> visits(kOuter * kInner + 1);
      std::atomic<int> running = 0, crowded = 0, started = 0;
      parallel_for(kOuter, [&](std::int64_t outer) {
        parallel_for(kInner, [&](std::int64_t inner) {
          crowded += ++running > thread_count() ? 1 : 0;
          std::this_thread::sleep_for(std::chrono::microseconds(200));
          ++visits.at(outer * kInner + inner);
          --running;
        });
      });
      const auto fail = [&](std::int64_t) {
        ++started;
        throw std::runtime_error("from the body");
      };
      return std::count(visits.begin(), visits.end(), 1) == kOuter * kInner && visits.back() == 0 &&
             crowded == 0 &&
             refused_iff(true, "from the body", [&] { parallel_for(100'000, fail); }) &&
             started <= thread_count() &&
             refused_iff(true, "at least 1", [] { set_thread_count(0); });
    });
