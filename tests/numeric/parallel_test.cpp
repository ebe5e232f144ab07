#include "algorithms/numeric/parallel.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <stdexcept>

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

TEST(ParallelFor, RethrowsFromAnyThread) {
  set_thread_count(3);
  const auto body = [](std::int64_t index) {
    if (index == 57) throw std::domain_error("57");
  };
  EXPECT_THROW(parallel_for(100, body), std::domain_error);
  EXPECT_THROW(set_thread_count(0), std::invalid_argument);
}

}  // namespace
}  // namespace lemmacheck
