#include "cli/project.hpp"

#include <fmt/core.h>

#include "io/files.hpp"

namespace lemmacheck::cli {

std::filesystem::path program_file() { return std::filesystem::read_symlink("/proc/self/exe"); }

const std::string& build_id() {
  static const std::string id =
      fmt::format("{:016x}", std::hash<std::string>()(read_file("/proc/self/exe")));
  return id;
}

}  // namespace lemmacheck::cli
