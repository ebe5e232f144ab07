#include "cli/run.hpp"

#include <cfenv>
#include <cstdio>
#include <exception>
#include <new>

#include "cli/arguments.hpp"

namespace lemmacheck::cli {

int run(int argc, char** argv, const Project& project) {
  // Linking with -ffast-math flushes small numbers to zero, even as a case is read or written.
  std::fesetenv(FE_DFL_ENV);
  try {
    return static_cast<int>(parse_arguments(argc, argv, project)());
  } catch (const std::bad_alloc&) {
    std::fputs("lemmacheck: there is not enough memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "lemmacheck: %s\n", error.what());
  }
  return static_cast<int>(ExitStatus::kError);
}

}  // namespace lemmacheck::cli
