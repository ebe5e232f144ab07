#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "scratch_folder.hpp"

namespace lemmacheck {

struct ShellOutcome {
  int status;
  std::string output;
  std::string errors;

  std::vector<nlohmann::json> json_lines() const {
    std::vector<nlohmann::json> objects;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
      objects.push_back(nlohmann::json::parse(line));
    }
    return objects;
  }
  // Throws unless the output is one JSON value.
  nlohmann::json json() const { return nlohmann::json::parse(output); }
};

// Runs a bash script in a scratch folder, with this build's `lemmacheck` first on the PATH.
inline ShellOutcome run_shell(const std::string& script, const std::string& input = "") {
  const ScratchFolder folder;
  folder.write(".script", script);
  folder.write(".input", input);
  const std::string command = "cd '" + folder.path().string() +
                              "' && PATH='" LEMMACHECK_PROGRAM_FOLDER
                              "':\"$PATH\" bash -o pipefail .script <.input >.output 2>.errors";
  const int status = std::system(command.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, folder.read(".output"),
          folder.read(".errors")};
}

inline testing::AssertionResult contains(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "'" << part << "' is not in:\n" << text;
}

// Exit status 2, no output, and a message that names the cause.
inline void expect_refusal(const std::string& script, const std::string& cause,
                           const std::string& input = "") {
  SCOPED_TRACE(script);
  const ShellOutcome outcome = run_shell(script, input);
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.output, "");
  EXPECT_TRUE(contains(outcome.errors, cause));
}

}  // namespace lemmacheck
