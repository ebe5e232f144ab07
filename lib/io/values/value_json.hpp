#pragma once

#include <nlohmann/json.hpp>

#include "io/values/plain_types.hpp"

namespace lemmacheck {

using Json = nlohmann::ordered_json;

// By this name a public header can speak of JSON without including it.
struct JsonEntry {
  Json json;
};

// {"name": …, "type": …} and then "value", exact to the last bit, or else "parts", a list of such
// entries.
void to_json(Json& json, const NamedValue& named);
// A value with parts comes back as a Composite. Throws a std::exception that says what is wrong.
std::vector<NamedValue> values_from(const Json& list);

// Throws std::invalid_argument for anything else.
const Json::array_t& as_list(const Json& json);

// Throws a std::exception for text that is not JSON, or is nested more than 256 deep.
Json parse_json(std::string_view text);
// One line of JSON. Bytes that are not UTF-8 become U+FFFD.
std::string one_line(const Json& json);

}  // namespace lemmacheck
