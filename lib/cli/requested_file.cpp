#include "cli/requested_file.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include "io/files.hpp"

namespace lemmacheck::cli {

void write_requested_file(const std::filesystem::path& file, std::string_view text) {
  try {
    const std::filesystem::file_status status = std::filesystem::symlink_status(file);
    if (!exists(status) || is_regular_file(status)) {
      replace_file(file, text);
    } else if (!(std::ofstream(file, std::ios::binary) << text << std::flush)) {
      throw std::system_error(errno, std::generic_category());
    }
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot write " + file.string());
  }
}

}  // namespace lemmacheck::cli
