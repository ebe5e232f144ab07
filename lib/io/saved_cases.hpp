#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "io/values/plain_types.hpp"

namespace lemmacheck {

// The input itself, exactly: a seed would not survive a change to a generator.
struct SavedCase {
  std::string claim;
  std::vector<NamedValue> inputs;
  // What the generator made them from. Empty if the inputs alone show that they are of its class.
  std::vector<NamedValue> recipe{};
};

inline constexpr int kSavedCaseVersion = 1;

// Writes folder/<claim>/<checksum>.json and returns that path. The same case is kept once, and no
// other is ever overwritten.
std::filesystem::path save_case(const std::filesystem::path& folder, const SavedCase& saved);

// Throws InputError for a file that is damaged or from a newer version of the format.
SavedCase load_case(const std::filesystem::path& file);

// The files that save_case() keeps for a claim, in order of name.
std::vector<std::filesystem::path> saved_case_files(const std::filesystem::path& folder,
                                                    const std::string& claim);

}  // namespace lemmacheck
