# shellcheck shell=bash
# The Debian packages that the scripts need. The names are the same on Ubuntu 24.04.

# FLINT 3 holds Arb, Antic and Calcium. Beside FLINT 2 they are packages of their own, which are
# known only once the lists of packages are at hand.
parts_of_flint() {
  if apt-cache show libflint-dev 2> /dev/null | grep '^Version: 2\.' > /dev/null; then
    echo libflint-arb-dev libantic-dev libcalcium-dev
  fi
}

packages_for() {
  case $1 in
    build) echo g++ cmake ninja-build make pkgconf libeigen3-dev libspectra-dev libboost-dev \
      libhwy-dev libfmt-dev libopenblas-dev liblapacke-dev nlohmann-json3-dev librapidcheck-dev \
      libgtest-dev libgmock-dev libbenchmark-dev libcli11-dev libkainjow-mustache-dev \
      libflint-dev nauty ;;
    test) echo git parallel python3 chromium ;;
    lint) echo git python3 clang-format-19 clang-tidy-19 shellcheck mypy ;;
    coverage) echo lcov libjson-xs-perl python3 ;;
    fuzz) echo g++ clang-19 libclang-rt-19-dev llvm-19 libfmt-dev ;;
    *) echo "there is no group of packages called '$1'" >&2 && return 1 ;;
  esac
}

has_command() { command -v "$1"; }
has_header() { printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ -; }

# Asks for what a package provides, so that it may come from anywhere.
is_present() {
  case $1 in
    g++) has_command "${CXX:-c++}" ;;
    ninja-build) has_command ninja ;;
    pkgconf) has_command pkg-config ;;
    nauty) has_command nauty-geng || has_command geng ;;
    llvm-19) has_command llvm-symbolizer-19 ;;
    parallel) parallel --version | grep GNU ;;
    libeigen3-dev) pkg-config --exists eigen3 ;;
    libopenblas-dev) pkg-config --exists openblas ;;
    liblapacke-dev) pkg-config --exists lapacke ;;
    libspectra-dev) has_header Spectra/SymEigsSolver.h ;;
    libboost-dev) has_header boost/version.hpp ;;
    libhwy-dev) has_header hwy/highway.h ;;
    libfmt-dev) has_header fmt/core.h ;;
    nlohmann-json3-dev) has_header nlohmann/json.hpp ;;
    librapidcheck-dev) has_header rapidcheck.h ;;
    libgtest-dev) has_header gtest/gtest.h ;;
    libgmock-dev) has_header gmock/gmock.h ;;
    libbenchmark-dev) has_header benchmark/benchmark.h ;;
    libcli11-dev) has_header CLI/CLI.hpp ;;
    libkainjow-mustache-dev) has_header kainjow/mustache.hpp ;;
    libflint-dev)
      has_header flint/ca.h || { has_header calcium/ca.h && has_header antic/nf.h && has_header arb.h; } ;;
    libjson-xs-perl) perl -MJSON::XS -e 1 ;;
    libclang-rt-19-dev) test -f "$(clang-19 --rtlib=compiler-rt -print-libgcc-file-name)" ;;
    *) has_command "$1" ;;
  esac > /dev/null 2>&1
}

# install_packages GROUP...: installs what the groups lack, or names it and fails.
install_packages() {
  local group packages package missing=() as_root=()
  for group; do
    packages=$(packages_for "$group") || return
    for package in $packages; do
      [[ " ${missing[*]} " == *" $package "* ]] || is_present "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Missing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  if has_command apt-get > /dev/null && has_command "${as_root[0]:-env}" > /dev/null; then
    # One unreachable source fails the update, and need not matter.
    "${as_root[@]}" apt-get -qq update || true
    if [[ " ${missing[*]} " == *" libflint-dev "* ]]; then
      read -ra missing <<< "${missing[*]} $(parts_of_flint)"
    fi
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 \
      install --yes --no-install-recommends "${missing[@]}" && return
  fi
  echo "Install them, or your system's equivalents, and run this again." >&2
  return 1
}
