#include "algorithms/numeric/parallel.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <latch>
#include <stdexcept>
#include <thread>

namespace lemmacheck {
namespace {

TEST(ParallelFor, NestedLoopsVisitEachIndexOnce) {
  for (const int threads : {1, 2, 5}) {
    set_thread_count(threads);
    std::vector<std::atomic<int>> visits(7 * 100);
    parallel_for(7, [&](std::int64_t outer) {
      parallel_for(100, [&](std::int64_t inner) { ++visits[outer * 100 + inner]; });
    });
    for (const auto& count : visits) ASSERT_EQ(count, 1);
  }
}

// Each of these loops ends only if all its bodies run at once.
void meet(int bodies) {
  std::latch all(bodies);
  parallel_for(bodies, [&](std::int64_t) { all.arrive_and_wait(); });
}

int most_at_once(int bodies) {
  std::atomic<int> running = 0;
  std::vector<int> seen(bodies);
  parallel_for(bodies, [&](std::int64_t index) {
    seen[index] = ++running;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    --running;
  });
  return std::ranges::max(seen);
}

TEST(ParallelFor, UsesAllItsThreadsAndNoMoreEveryTime) {
  for (const int threads : {1, 3, 2, 3}) {
    set_thread_count(threads);
    meet(threads);
    EXPECT_LE(most_at_once(8), threads);
  }
}

TEST(ParallelFor, LendsAWaitingThreadsCoreToAnInnerLoop) {
  set_thread_count(2);
  const std::thread::id first = std::this_thread::get_id();
  std::latch both(2);
  parallel_for(2, [&](std::int64_t) {
    both.arrive_and_wait();
    while (std::this_thread::get_id() != first && most_at_once(4) < 2) std::this_thread::yield();
  });
  EXPECT_LE(most_at_once(8), 2);
}

TEST(ParallelFor, RethrowsFromAnyThread) {
  set_thread_count(3);
  const auto body = [](std::int64_t index) {
    if (index == 57) throw std::domain_error("57");
  };
  EXPECT_THROW(parallel_for(100, body), std::domain_error);
  const auto fail_late = [first = std::this_thread::get_id()](std::int64_t) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (std::this_thread::get_id() != first) throw std::domain_error("a helper");
  };
  EXPECT_THROW(parallel_for(100'000, fail_late), std::domain_error);
  EXPECT_THROW(set_thread_count(0), std::invalid_argument);
}

TEST(ParallelFor, StartsNoMoreBodiesAfterAnException) {
  set_thread_count(3);
  std::atomic<int> started = 0;
  const auto fail = [&](std::int64_t) {
    ++started;
    throw std::domain_error("from the body");
  };
  EXPECT_THROW(parallel_for(100'000, fail), std::domain_error);
  EXPECT_LE(started, 3);
}

}  // namespace
}  // namespace lemmacheck
