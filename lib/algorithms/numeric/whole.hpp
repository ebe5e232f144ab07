#pragma once

#include <concepts>

namespace lemmacheck {

// An int as a parameter, such as an index, to which no double is cut in silence.
class Whole {
 public:
  template <std::convertible_to<int> Integer>
  Whole(const Integer& value) : value_(static_cast<int>(value)) {
    static_assert(!std::floating_point<Integer>,
                  "lemmacheck: this needs an integer, and C++ would cut off the fraction");
  }

  operator int() const { return value_; }

 private:
  int value_;
};

}  // namespace lemmacheck
