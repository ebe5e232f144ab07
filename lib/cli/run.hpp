#pragma once

namespace lemmacheck::cli {

// The whole program. Returns its exit status.
int run(int argc, char** argv);

}  // namespace lemmacheck::cli
