#pragma once

namespace lemmacheck::cli {

// From now on the first SIGINT or SIGTERM only sets a flag, and the second ends the program.
void catch_interrupts();

// Safe to call from any thread.
bool interrupted();

}  // namespace lemmacheck::cli
