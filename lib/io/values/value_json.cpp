#include "io/values/value_json.hpp"

namespace lemmacheck {
namespace {

Value value_from(const Json& json) {
  const auto type = json.at("type").get<std::string>();
  if (!json.contains("parts")) return plain_type_named(type).read({json});
  return Composite{type, values_from(json.at("parts")), json.value("python", "")};
}

}  // namespace

void to_json(Json& json, const NamedValue& named) {
  const auto& [name, value] = named;
  const ValueType& type = value.type();
  JsonEntry entry{{{"name", name}, {"type", type_name(value)}}};
  if (type.has_parts()) {
    entry.json["parts"] = type.parts(value);
    if (const std::string own = type.python(value); !own.empty()) entry.json["python"] = own;
  } else {
    type.write(value, entry);
  }
  json = std::move(entry.json);
}

std::vector<NamedValue> values_from(const Json& list) {
  std::vector<NamedValue> values;
  for (const Json& json : as_list(list))
    values.push_back({json.value("name", ""), value_from(json)});
  return values;
}

const Json::array_t& as_list(const Json& json) {
  if (!json.is_array()) throw std::invalid_argument(one_line(json) + " is not a list");
  return json.get_ref<const Json::array_t&>();
}

Json parse_json(std::string_view text) {
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    if (depth > 256) throw std::invalid_argument("it is nested more than 256 deep");
    return true;
  });
}

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lemmacheck
