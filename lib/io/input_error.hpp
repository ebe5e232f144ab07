#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace lemmacheck {

// A file that cannot be read, or whose content is refused.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  // Reads "file:line: cause".
  InputError(const std::string& file, std::int64_t line, const std::string& cause)
      : std::runtime_error(file + ":" + std::to_string(line) + ": " + cause) {}
};

}  // namespace lemmacheck
