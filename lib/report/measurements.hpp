#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

// What coverage/run and ci/mutate leave for the page. Files are named from the root of the sources.
namespace lemmacheck {

struct Share {
  int part = 0;
  int whole = 0;
};

using LinesByFile = std::map<std::string, std::vector<int>>;

struct Coverage {
  bool is_stale = false;  // a source that it measured has changed since
  Share by_all_tests;     // lines of lib/
  Share by_claims;        // lines of lib/algorithms
  std::map<std::string, LinesByFile> lines_of_claim;
  LinesByFile unreached;
  // lcov's page for each file, and what stands before a line's number in a link to that line.
  std::map<std::string, std::filesystem::path> pages;
  std::string line_anchor;
};

struct Mutant {
  std::string file;
  int line = 0;
  std::string before;
  std::string after;
  std::vector<std::string> claims;  // that caught it
  std::vector<std::string> tests;   // asked only if no claim did
};

struct Mutation {
  bool is_stale = false;
  int most_catchers = 0;  // no more claims than this were sought for a mutant
  std::vector<Mutant> mutants;
};

// Both throw InputError for a file that is damaged, or from a newer version of the format.
Coverage read_coverage(const std::filesystem::path& file);
Mutation read_mutation(const std::filesystem::path& file);

}  // namespace lemmacheck
