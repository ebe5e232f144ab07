#pragma once

#include <cstdint>

namespace lemmacheck::ladder {

// Where a tape records how a number or a matrix was computed. On any other tape it means nothing.
struct Formula {
  std::uint32_t tape = 0;
  std::uint32_t node = 0;
};

}  // namespace lemmacheck::ladder
