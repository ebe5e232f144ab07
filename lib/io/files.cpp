#include "io/files.hpp"

#include <fmt/core.h>

#include <cstring>
#include <fstream>
#include <random>

#include "io/input_error.hpp"

namespace lemmacheck {
namespace {

namespace fs = std::filesystem;

// The complete text under a hidden name beside its destination, until it is moved or linked there.
class Draft {
 public:
  Draft(const fs::path& destination, std::string_view text) {
    std::random_device entropy;
    const fs::path folder = fs::absolute(destination).parent_path();
    fs::create_directories(folder);
    path_ = folder / fmt::format(".draft-{:x}{:x}", entropy(), entropy());
    std::ofstream stream(path_, std::ios::binary);
    stream << text;
    stream.close();
    if (!stream) {
      const std::error_code cause(errno, std::generic_category());
      remove();
      throw fs::filesystem_error("cannot write", destination, cause);
    }
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { remove(); }

  const fs::path& path() const { return path_; }

 private:
  void remove() const {
    std::error_code ignored;
    fs::remove(path_, ignored);
  }

  fs::path path_;
};

}  // namespace

std::string read_file(const fs::path& path) {
  constexpr std::uintmax_t kLargest = 1 << 30;
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error) throw InputError(fmt::format("{}: {}", path.string(), error.message()));
  if (size > kLargest) throw InputError(fmt::format("{}: larger than 1 GiB", path.string()));
  std::string text(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw InputError(fmt::format("{}: {}", path.string(), std::strerror(errno)));
  }
  return text;
}

void replace_file(const fs::path& path, std::string_view text) {
  fs::rename(Draft(path, text).path(), path);
}

bool create_file(const fs::path& path, std::string_view text) {
  std::error_code error;
  fs::create_hard_link(Draft(path, text).path(), path, error);  // Unlike a rename, never replaces.
  if (error == std::errc::file_exists) return false;
  if (error) throw fs::filesystem_error("cannot create", path, error);
  return true;
}

}  // namespace lemmacheck
