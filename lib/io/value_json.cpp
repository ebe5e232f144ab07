#include "io/value_json.hpp"

#include <fmt/core.h>

#include "io/graph6.hpp"

namespace lemmacheck {
namespace {

// JSON has no infinity or NaN, so those are strings.
Json real_json(double x) { return std::isfinite(x) ? Json(x) : Json(fmt::format("{}", x)); }

double real_from(const Json& json) {
  for (const std::string special : {"inf", "-inf", "nan", "-nan"}) {
    if (json == special) return std::stod(special);
  }
  return json.get<double>();
}

template <class Integer>
Integer integer_from(const Json& json) {
  const bool fits =
      json.is_number_unsigned()
          ? std::in_range<Integer>(json.get<std::uint64_t>())
          : json.is_number_integer() && std::in_range<Integer>(json.get<std::int64_t>());
  if (!fits) throw std::invalid_argument(one_line(json) + " is not an integer in range");
  return json.get<Integer>();
}

const Json::array_t& list(const Json& json) {
  if (!json.is_array()) throw std::invalid_argument(one_line(json) + " is not a list");
  return json.get_ref<const Json::array_t&>();
}

Json entries_json(const Eigen::MatrixXd& entries, bool is_vector) {
  Json rows = Json::array();
  for (Eigen::Index i = 0; i < entries.rows(); ++i) {
    Json row = Json::array();
    for (const double entry : entries.row(i)) row.push_back(real_json(entry));
    rows.push_back(is_vector ? row.front() : row);
  }
  return rows;
}

Eigen::MatrixXd entries_from(const Json& rows, bool is_vector) {
  std::vector<double> by_row;
  const std::size_t columns = is_vector ? 1 : list(rows).empty() ? 0 : rows.front().size();
  for (const Json& row : list(rows)) {
    if ((is_vector ? row.size() : list(row).size()) != columns) {
      throw std::invalid_argument("the rows are not of equal length");
    }
    for (const Json& entry : row) by_row.push_back(real_from(entry));
  }
  return Eigen::Map<Eigen::MatrixXd>(by_row.data(), static_cast<Eigen::Index>(columns),
                                     std::ssize(rows))
      .transpose();
}

struct ValueWriter {
  template <class Plain>
  void operator()(const Plain& value) const {
    json["value"] = value;
  }
  void operator()(double real) const { json["value"] = real_json(real); }
  void operator()(const Graph& graph) const { json["value"] = to_graph6(graph); }
  void operator()(const Vector& x) const { (*this)(x.column(), true); }
  void operator()(const Matrix& a, bool is_vector = false) const {
    json["value"] = entries_json(a.midpoint(), is_vector);
    if (!a.is_exact()) json["radius"] = entries_json(a.radius(), is_vector);
  }

  Json& json;
};

Matrix matrix_from(const Json& json, bool is_vector) {
  return {entries_from(json.at("value"), is_vector),
          entries_from(json.value("radius", Json::array()), is_vector)};
}

Value value_from(const Json& json) {
  const auto type = json.at("type").get<std::string>();
  const Json& value = json.at("value");
  if (type == "integer") return integer_from<std::int64_t>(value);
  if (type == "real") return real_from(value);
  if (type == "text") return value.get<std::string>();
  if (type == "vector") return Vector(matrix_from(json, true));
  if (type == "matrix") return matrix_from(json, false);
  if (type == "graph") return from_graph6(value.get<std::string>());
  if (type == "integers") {
    std::vector<int> integers;
    for (const Json& item : list(value)) integers.push_back(integer_from<int>(item));
    return integers;
  }
  if (type == "edges") {
    std::vector<Edge> edges;
    for (const Json& item : list(value)) {
      edges.emplace_back(integer_from<int>(item.at(0)), integer_from<int>(item.at(1)));
    }
    return edges;
  }
  throw std::invalid_argument(fmt::format("\"{}\" is not a type of input", type));
}

}  // namespace

void to_json(Json& json, const NamedValue& named) {
  json = {{"name", named.name}, {"type", type_name(named.value.index())}};
  std::visit(ValueWriter{json}, named.value);
}

void from_json(const Json& json, NamedValue& named) {
  named = {json.value("name", ""), value_from(json)};
}

Json parse_json(std::string_view text) {
  return Json::parse(text, [](int depth, Json::parse_event_t, Json&) {
    if (depth > 32) throw std::invalid_argument("it is nested more than 32 deep");
    return true;
  });
}

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace lemmacheck
