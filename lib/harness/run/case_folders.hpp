#pragma once

#include <filesystem>

#include "harness/claim/claim.hpp"
#include "harness/run/result.hpp"

// How cases leave a run, and come into a later one.
namespace lemmacheck {

struct CaseFolders {
  std::filesystem::path own;       // beside the claims
  std::filesystem::path shipped;   // with an installed program, and only read; or empty
  std::filesystem::path expected;  // for what `check` finds every time, and is not replayed

  // Those that a check replays.
  std::vector<std::filesystem::path> files_of(const std::string& claim) const;
  // Saves its counterexample, if it has one, and notes the file. Throws if that cannot be written.
  void save(Result& result, bool is_from_a_search) const;
};

struct GivenCase {
  std::string file;
  Input input;
  // Nothing unless the input can be shown to lie in the claim's class.
  std::optional<Specimen> member;
};

// Throws InputError for a file that is damaged, or whose types are not the claim's.
GivenCase load_case_for(const ClaimDefinition& claim, const std::filesystem::path& file);

}  // namespace lemmacheck
