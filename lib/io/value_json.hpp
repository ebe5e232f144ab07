#pragma once

#include <nlohmann/json.hpp>

#include "io/value.hpp"

namespace lemmacheck {

using Json = nlohmann::ordered_json;

// {"name": …, "type": …, "value": …}, exact to the last bit. A matrix is a list of rows and a graph
// is graph6; a vector or matrix with error bounds also has "radius".
void to_json(Json& json, const NamedValue& named);
// Throws a std::exception that says what is wrong.
void from_json(const Json& json, NamedValue& named);

// Throws a std::exception for text that is not JSON, or is nested more than 32 deep.
Json parse_json(std::string_view text);
// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string one_line(const Json& json);

}  // namespace lemmacheck
