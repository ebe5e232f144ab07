#pragma once

#include <string>

#include "cli/exit_status.hpp"
#include "cli/project.hpp"

namespace lemmacheck::cli {

struct NewArguments {
  Project project;
  std::string name;
};

ExitStatus run_new(const NewArguments& arguments, bool json);

}  // namespace lemmacheck::cli
