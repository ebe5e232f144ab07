#pragma once

#include <string>
#include <string_view>

#include "harness/run/result.hpp"

namespace lemmacheck {

// One line of JSON, without the line end: see docs/commands.md.
std::string to_json_line(const Result& result);
// Throws a std::exception that says what is wrong.
Result result_from_json(std::string_view text);

}  // namespace lemmacheck
