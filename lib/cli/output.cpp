#include "cli/output.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace lemmacheck::cli {

void write_output(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) < text.size() || std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
  }
}

}  // namespace lemmacheck::cli
