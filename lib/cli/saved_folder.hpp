#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace lemmacheck::cli {

// Throws std::invalid_argument unless --saved names a folder from which cases can be replayed.
void require_saved_folder(const std::filesystem::path& folder);

// For a run that only saves. Throws std::invalid_argument if --saved names something else than a
// folder, and otherwise makes it if it can.
void start_saved_folder(const std::filesystem::path& folder);

// Of the content of the files that can be read. Empty if there are no files.
std::string digest_of(const std::vector<std::filesystem::path>& files);

}  // namespace lemmacheck::cli
