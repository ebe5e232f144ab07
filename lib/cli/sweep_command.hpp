#pragma once

#include <string>

#include "cli/exit_status.hpp"
#include "cli/project.hpp"
#include "report/sweep.hpp"

namespace lemmacheck::cli {

struct SweepArguments {
  Project project;
  SweepOptions options;
  std::string output;  // in place of sweep_file()
};

// Where `sweep` keeps its CSV for `report`.
std::filesystem::path sweep_file(const Project& project);

ExitStatus run_sweep(const SweepArguments& arguments, bool json);

}  // namespace lemmacheck::cli
