#include "cli/saved_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "harness/claim/registry.hpp"
#include "io/digest.hpp"
#include "io/files.hpp"
#include "io/input_error.hpp"
#include "io/saved_cases.hpp"

namespace lemmacheck::cli {
namespace {

namespace fs = std::filesystem;

void refuse_a_file(const fs::path& folder) {
  if (fs::exists(folder) && !fs::is_directory(folder)) {
    throw std::invalid_argument(fmt::format(
        "--saved {}: this is not a folder. To replay one file, use --case", folder.string()));
  }
}

// As against the folder above it, which has one such folder for each claim.
bool holds_one_claims_cases(const fs::path& folder) {
  const fs::path whole = fs::canonical(folder);
  const std::string name = whole.filename();
  return std::ranges::count(registered_claims(), name, &ClaimDefinition::id) > 0 &&
         !saved_case_files(whole.parent_path(), name).empty() && !fs::exists(whole / name);
}

}  // namespace

void require_saved_folder(const fs::path& folder) {
  refuse_a_file(folder);
  if (!fs::exists(folder)) {
    throw std::invalid_argument(fmt::format(
        "--saved {}: there is no such folder, so no case would be replayed. To start a new one, "
        "make it with mkdir",
        folder.string()));
  }
  if (holds_one_claims_cases(folder)) {
    throw std::invalid_argument(fmt::format(
        "--saved {}: these are the cases of one claim. Name the folder above it", folder.string()));
  }
}

void start_saved_folder(const fs::path& folder) {
  refuse_a_file(folder);
  std::error_code ignored;  // Saving a case will warn of it.
  fs::create_directories(folder, ignored);
}

std::string digest_of(const std::vector<fs::path>& files) {
  Digest digest;
  for (const fs::path& file : files) {
    try {
      digest.add(read_file(file));
    } catch (const InputError&) {
      continue;  // Replaying it will say why.
    }
  }
  return files.empty() ? "" : digest.text();
}

}  // namespace lemmacheck::cli
