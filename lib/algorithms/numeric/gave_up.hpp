#pragma once

#include <stdexcept>

namespace lemmacheck {

// An exact method met an input beyond its stated limit. The case is undecided; it is no error.
class GaveUp : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lemmacheck
