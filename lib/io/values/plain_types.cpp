#include "io/values/plain_types.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "io/graph6.hpp"
#include "io/values/value_json.hpp"

namespace lemmacheck {
namespace {

template <class Integer>
Integer integer_from(const Json& json) {
  const bool fits =
      json.is_number_unsigned()
          ? std::in_range<Integer>(json.get<std::uint64_t>())
          : json.is_number_integer() && std::in_range<Integer>(json.get<std::int64_t>());
  if (!fits) throw std::invalid_argument(one_line(json) + " is not an integer in range");
  return json.get<Integer>();
}

// How each plain type is spelt, in Python and as the keys of a JSON entry. This serves those whose
// value fmt and JSON write as it is.
template <class T>
struct Verbatim {
  static std::string python(const T& x) { return fmt::format("{}", x); }
  static void write(const T& x, Json& entry) { entry["value"] = x; }
};

template <class T>
struct Spelling;

template <>
struct Spelling<std::int64_t> : Verbatim<std::int64_t> {
  static std::int64_t read(const Json& entry) {
    return integer_from<std::int64_t>(entry.at("value"));
  }
};

template <>
struct Spelling<std::vector<int>> : Verbatim<std::vector<int>> {
  static std::vector<int> read(const Json& entry) {
    std::vector<int> integers;
    for (const Json& item : as_list(entry.at("value"))) integers.push_back(integer_from<int>(item));
    return integers;
  }
};

template <>
struct Spelling<std::vector<Edge>> : Verbatim<std::vector<Edge>> {
  static std::vector<Edge> read(const Json& entry) {
    std::vector<Edge> edges;
    for (const Json& item : as_list(entry.at("value")))
      edges.emplace_back(integer_from<int>(item.at(0)), integer_from<int>(item.at(1)));
    return edges;
  }
};

template <>
struct Spelling<double> {
  static std::string python(double x) {
    return std::isfinite(x) ? fmt::format("{}", x + 0.0) : fmt::format("float('{}')", x);
  }
  // JSON has no infinity or NaN, so those are strings.
  static Json json(double x) { return std::isfinite(x) ? Json(x) : Json(fmt::format("{}", x)); }
  static double from(const Json& json) {
    for (const std::string special : {"inf", "-inf", "nan", "-nan"}) {
      if (json == special) return std::stod(special);
    }
    return json.get<double>();
  }
  static void write(double x, Json& entry) { entry["value"] = json(x); }
  static double read(const Json& entry) { return from(entry.at("value")); }
};

template <>
struct Spelling<std::string> {
  static std::string python(const std::string& text) { return fmt::format("{:?}", text); }
  // A string of JSON holds nothing but UTF-8.
  static void write(const std::string& text, Json& entry) {
    entry["value"] = Json::parse(one_line(text));
    if (entry["value"] != text)
      entry["bytes"] = std::vector<std::uint8_t>(text.begin(), text.end());
  }
  static std::string read(const Json& entry) {
    if (!entry.contains("bytes")) return entry.at("value").get<std::string>();
    const auto bytes = entry.at("bytes").get<std::vector<std::uint8_t>>();
    return {bytes.begin(), bytes.end()};
  }
};

// A matrix is a list of rows, and a vector a list of numbers.
template <class Array>
  requires std::same_as<Array, Vector> || std::same_as<Array, Matrix>
struct Spelling<Array> {
  static constexpr bool kIsVector = std::same_as<Array, Vector>;

  static std::string python(const Array& x) {
    const Eigen::MatrixXd& entries = ArrayType<Array>::entries(x).midpoint();
    if (kIsVector) return fmt::format("np.array({})", python_row(entries.reshaped()));
    std::vector<std::string> rows;
    for (const auto& row : entries.rowwise()) rows.push_back(python_row(row));
    const bool fits_a_line = rows.size() <= 4;
    return fmt::format("np.array([{}])", fmt::join(rows, fits_a_line ? ", " : ",\n    "));
  }
  static void write(const Array& x, Json& entry) {
    const Matrix& a = ArrayType<Array>::entries(x);
    entry["value"] = json(a.midpoint());
    if (!a.is_exact()) entry["radius"] = json(a.radius());
  }
  static Array read(const Json& entry) {
    return Array(Matrix(from(entry.at("value")), from(entry.value("radius", Json::array()))));
  }

 private:
  static std::string python_row(const Eigen::VectorXd& entries) {
    std::vector<std::string> texts;
    for (const double entry : entries) texts.push_back(Spelling<double>::python(entry));
    return fmt::format("[{}]", fmt::join(texts, ", "));
  }

  static Json json(const Eigen::MatrixXd& entries) {
    Json rows = Json::array();
    for (Eigen::Index i = 0; i < entries.rows(); ++i) {
      Json row = Json::array();
      for (const double entry : entries.row(i)) row.push_back(Spelling<double>::json(entry));
      rows.push_back(kIsVector ? row.front() : row);
    }
    return rows;
  }

  static Eigen::MatrixXd from(const Json& rows) {
    std::vector<double> by_row;
    const std::size_t columns = kIsVector ? 1 : as_list(rows).empty() ? 0 : rows.front().size();
    for (const Json& row : as_list(rows)) {
      if ((kIsVector ? row.size() : as_list(row).size()) != columns)
        throw std::invalid_argument("the rows are not of equal length");
      for (const Json& entry : row) by_row.push_back(Spelling<double>::from(entry));
    }
    return Eigen::Map<Eigen::MatrixXd>(by_row.data(), static_cast<Eigen::Index>(columns),
                                       std::ssize(rows))
        .transpose();
  }
};

template <>
struct Spelling<Graph> {
  static std::string python(const Graph& g) { return fmt::format("Graph(r'{}')", to_graph6(g)); }
  static void write(const Graph& g, Json& entry) { entry["value"] = to_graph6(g); }
  static Graph read(const Json& entry) { return from_graph6(entry.at("value").get<std::string>()); }
};

}  // namespace

template <class T>
std::string PlainType<T>::python(const T& x) {
  return Spelling<T>::python(x);
}

template <class T>
void PlainType<T>::write(const T& x, JsonEntry& entry) {
  Spelling<T>::write(x, entry.json);
}

template <class T>
T PlainType<T>::read(const JsonEntry& entry) {
  return Spelling<T>::read(entry.json);
}

// Then what is computed from it is an algebraic number of small height.
bool InputType<double>::is_discrete(double x) {
  constexpr double kLargest = 100;
  return std::abs(x) <= kLargest && x == static_cast<int>(x);
}

template <class Array>
const Matrix& ArrayType<Array>::entries(const Array& x) {
  if constexpr (std::same_as<Array, Vector>) {
    return x.column();
  } else {
    return x;  // NOLINT(bugprone-return-const-ref-from-parameter): a Value holds it.
  }
}

template <class Array>
std::string ArrayType<Array>::comment(const Array& x) {
  const Matrix& a = entries(x);
  return a.is_exact() ? "" : fmt::format("each entry ± {:.1e}", a.radius().maxCoeff());
}

template <class Array>
bool ArrayType<Array>::is_discrete(const Array& x) {
  const Eigen::MatrixXd& a = entries(x).midpoint();
  return std::ranges::all_of(std::span(a.data(), a.size()),
                             [](double entry) { return InputType<double>::is_discrete(entry); });
}

template struct PlainType<std::int64_t>;
template struct PlainType<double>;
template struct PlainType<std::string>;
template struct PlainType<std::vector<int>>;
template struct PlainType<std::vector<Edge>>;
template struct PlainType<Vector>;
template struct PlainType<Matrix>;
template struct PlainType<Graph>;
template struct ArrayType<Vector>;
template struct ArrayType<Matrix>;

std::string InputType<Graph>::comment(const Graph& graph) {
  constexpr int kMostEdgesListed = 40;
  return fmt::format("vertices: {}, edges: {}", graph.order(),
                     graph.edge_count() <= kMostEdgesListed ? fmt::format("{}", graph.edges())
                                                            : std::to_string(graph.edge_count()));
}

Vector InputType<std::vector<double>>::held(const std::vector<double>& list) {
  return Vector(Eigen::Map<const Eigen::VectorXd>(list.data(), std::ssize(list)));
}

std::vector<double> InputType<std::vector<double>>::from_held(const Vector& x) {
  const double* first = x.column().midpoint().data();
  return {first, first + x.size()};
}

const Graph* first_graph(const Input& input) {
  for (const Value& value : input) {
    if (const auto* graph = value.get_if<Graph>()) return graph;
  }
  return nullptr;
}

const ValueType& plain_type_named(std::string_view name) {
  for (const ValueType* type :
       {&type_of<std::int64_t>(), &type_of<double>(), &type_of<std::string>(),
        &type_of<std::vector<int>>(), &type_of<std::vector<Edge>>(), &type_of<Vector>(),
        &type_of<Matrix>(), &type_of<Graph>()}) {
    if (type->name() == name) return *type;
  }
  throw std::invalid_argument(fmt::format("\"{}\" is not a type of input", name));
}

}  // namespace lemmacheck
