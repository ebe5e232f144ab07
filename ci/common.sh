# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the root of the repository.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
source ci/packages.sh

jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# configure FOLDER [CMAKE_OPTION...]. A folder that is already configured keeps its generator.
configure() {
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake -S . -B "$@" --log-level=WARNING
}

# build FOLDER [CMAKE_OPTION...]
build() {
  configure "$@"
  cmake --build "$1" --parallel "$jobs"
}

# run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  ctest --test-dir "$@" --parallel "$jobs" --no-tests=error --output-on-failure
}

# run_stages "NAME..." [CHOSEN...]: calls stage_NAME for the chosen names, or for all. A stage stops
# at its first failure, and the later stages still run.
run_stages() {
  local known=$1 stages stage status failed=()
  shift
  read -ra stages <<< "${*:-$known}"
  for stage in "${stages[@]}"; do
    if [[ " $known " != *" $stage "* ]]; then
      echo "There is no stage '$stage'. The stages are: $known" >&2
      return 2
    fi
  done
  for stage in "${stages[@]}"; do
    echo "== $stage"
    set +e # Within `||` or `if`, the stage's own `set -e` would be ignored.
    (
      set -e
      "stage_$stage"
    )
    status=$?
    set -e
    ((status == 0)) || failed+=("$stage")
  done
  if ((${#failed[@]} > 0)); then
    echo "Failed: ${failed[*]}" >&2
    return 1
  fi
}
