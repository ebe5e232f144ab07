#pragma once

#include <filesystem>
#include <string_view>

namespace lemmacheck::cli {

// Writes the file that an --output names. A plain file is replaced atomically; a link, a pipe or a
// device such as /dev/null is written through. Throws a std::exception that names file and cause.
void write_requested_file(const std::filesystem::path& file, std::string_view text);

}  // namespace lemmacheck::cli
