#pragma once

#include <stdexcept>

namespace lemmacheck {

// A function met an input beyond its stated limit of size. The case is skipped; it is no error.
class GaveUp : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lemmacheck
