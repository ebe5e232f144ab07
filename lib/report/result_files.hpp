#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include "harness/run/result.hpp"

namespace lemmacheck {

// Results as `check --json` prints them, one a line. Throws InputError, with the file's name, the
// line and the cause, for one that is damaged or from a newer version of the format.
std::vector<Result> read_results(std::istream& in, const std::string& file);

}  // namespace lemmacheck
