#pragma once

#include <string_view>

namespace lemmacheck::cli {

// Writes to standard output at once. Throws std::system_error if that fails, as on a full disk.
void write_output(std::string_view text);

}  // namespace lemmacheck::cli
