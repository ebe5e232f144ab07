#pragma once

#include <cstdint>
#include <functional>

namespace lemmacheck {

// The most threads that all parallel loops together use. It starts as the number of usable cores.
void set_thread_count(int threads);
int thread_count();

// Calls body(0), …, body(count − 1), started in that order. Loops may nest: an inner one takes up
// threads as outer ones run out of work. The first exception stops the loop and is rethrown.
void parallel_for(std::int64_t count, const std::function<void(std::int64_t)>& body);

}  // namespace lemmacheck
