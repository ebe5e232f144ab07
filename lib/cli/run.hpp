#pragma once

#include "cli/project.hpp"

namespace lemmacheck::cli {

// The whole program. Returns its exit status.
int run(int argc, char** argv, const Project& project);

}  // namespace lemmacheck::cli
