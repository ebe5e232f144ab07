#include "algorithms/numeric/parallel.hpp"

#include <atomic>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <vector>

#include "algorithms/numeric/cost.hpp"

namespace lemmacheck {
namespace {

struct Threads {
  std::atomic<int> allowed = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
  std::atomic<int> helping = 0;  // working, beside the thread that began the outermost loop

  bool try_take() {
    int seen = helping.load(std::memory_order_relaxed);
    return seen + 1 < allowed && helping.compare_exchange_strong(seen, seen + 1);
  }
};

Threads& threads() {
  static Threads instance;
  return instance;
}

}  // namespace

void set_thread_count(int threads) {
  if (threads < 1) throw std::invalid_argument("the number of threads must be at least 1");
  lemmacheck::threads().allowed = threads;
}

int thread_count() { return threads().allowed; }

void parallel_for(std::int64_t count, const std::function<void(std::int64_t)>& body) {
  std::atomic<std::int64_t> next = 0;
  std::exception_ptr failure;
  std::once_flag failed;
  const auto run = [&](std::int64_t index) {
    try {
      body(index);
    } catch (...) {
      std::call_once(failed, [&] { failure = std::current_exception(); });
      next = count;
    }
  };

  std::atomic<std::int64_t> cost_of_helpers = 0;
  std::vector<std::jthread> helpers;
  for (std::int64_t index = next++; index < count; index = next++) {
    while (next < count && threads().try_take()) {
      helpers.emplace_back([&] {
        for (std::int64_t other = next++; other < count; other = next++) run(other);
        cost_of_helpers += cost_so_far;
        --threads().helping;
      });
    }
    run(index);
  }
  if (!helpers.empty()) {
    --threads().helping;  // While this thread waits, a loop inside a helper may use its core.
    helpers.clear();
    ++threads().helping;
  }
  add_cost(cost_of_helpers);
  if (failure) std::rethrow_exception(failure);
}

}  // namespace lemmacheck
