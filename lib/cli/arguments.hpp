#pragma once

#include <functional>

#include "cli/exit_status.hpp"
#include "cli/project.hpp"

namespace lemmacheck::cli {

using Command = std::function<ExitStatus()>;

// What the command line asks for, ready to run. Bad usage throws std::invalid_argument.
Command parse_arguments(int argc, char** argv, const Project& project);

}  // namespace lemmacheck::cli
