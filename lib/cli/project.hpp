#pragma once

#include <filesystem>
#include <string>

namespace lemmacheck::cli {

// Where a program keeps its files. lemmacheck_add_claims() writes these into its main().
struct Project {
  std::filesystem::path claims;  // where `new` puts a file
  std::filesystem::path
      saved;                   // counterexamples that replay first; keep them under version control
  std::filesystem::path work;  // results, the report, and expected counterexamples
  std::filesystem::path shipped;  // more saved cases, only read, relative to the program; or empty
};

// The running program's own file.
std::filesystem::path program_file();

// Differs between any two builds that differ.
const std::string& build_id();

}  // namespace lemmacheck::cli
