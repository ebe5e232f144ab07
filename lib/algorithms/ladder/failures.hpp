#pragma once

// Why a formula has no value. Neither leaves the ladder.
namespace lemmacheck::ladder {

// It certainly divides by zero, or leaves the domain of a function.
struct Undefined {};

// It has a value, which this rung cannot give.
struct OutOfReach {
  const char* cause;
  bool is_limit_of_size = false;
};

}  // namespace lemmacheck::ladder
