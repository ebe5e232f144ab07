#pragma once

#include "cli/program.hpp"

namespace lemmacheck {

// Runs a script with commands for the claims of tests/cli/misbehaving, and the files here.
inline ShellOutcome run_misbehaving(const std::string& script) {
  return run_shell("program='" LEMMACHECK_MISBEHAVING_PROGRAM
                   "'"
                   R"sh(
ulimit -c 0
mkdir saved
check() { "$program" check --saved saved --work work "$@"; }
search() { "$program" search --saved saved --work work "$@"; }
report() { "$program" report --work work "$@"; }
# Starts the program in the background, and returns once a case of it hangs.
start_hanging() {
  "$program" "$@" --saved saved --work work &
  for _ in {1..600}; do [[ -e hanging ]] && return; sleep 0.05; done
  exit 99
}
)sh" + script);
}

}  // namespace lemmacheck
