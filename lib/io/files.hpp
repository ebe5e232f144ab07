#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace lemmacheck {

// Throws InputError, with the cause, if the file cannot be read or is larger than 1 GiB.
std::string read_file(const std::filesystem::path& path);

// Both write atomically, so a reader sees all of the text or none, and make missing folders. They
// throw a std::exception that names the path.
void replace_file(const std::filesystem::path& path, std::string_view text);
// Returns false, and changes nothing, if the file exists.
bool create_file(const std::filesystem::path& path, std::string_view text);

}  // namespace lemmacheck
