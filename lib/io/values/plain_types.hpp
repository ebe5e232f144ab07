#pragma once

#include <cstdint>

#include "algorithms/graph/graph.hpp"
#include "algorithms/numeric/vector.hpp"
#include "io/values/containers.hpp"

// The inputs of which all others are made. Each has a spelling of its own in files.
namespace lemmacheck {

template <class T>
struct PlainType {
  static std::string python(const T& x);
  static void write(const T& x, JsonEntry& entry);
  static T read(const JsonEntry& entry);
};

template <>
struct InputType<std::int64_t> : PlainType<std::int64_t> {
  static constexpr std::string_view kName = "integer", kLetters = "nkm";
};

template <>
struct InputType<double> : PlainType<double> {
  static constexpr std::string_view kName = "real", kLetters = "tsr";
  static bool is_discrete(double x);
};

template <>
struct InputType<std::string> : PlainType<std::string> {
  static constexpr std::string_view kName = "text", kLetters = "w";
};

template <>
struct InputType<std::vector<int>> : PlainType<std::vector<int>> {
  static constexpr std::string_view kName = "integers", kLetters = "STU";
};

template <>
struct InputType<std::vector<Edge>> : PlainType<std::vector<Edge>> {
  static constexpr std::string_view kName = "edges", kLetters = "EF";
};

template <class Array>
struct ArrayType : PlainType<Array> {
  static const Matrix& entries(const Array& x);
  static int size(const Array& x) { return x.size(); }
  static std::string comment(const Array& x);
  static bool is_discrete(const Array& x);
};

template <>
struct InputType<Vector> : ArrayType<Vector> {
  static constexpr std::string_view kName = "vector", kLetters = "xyz";
};

template <>
struct InputType<Matrix> : ArrayType<Matrix> {
  static constexpr std::string_view kName = "matrix", kLetters = "ABC";
};

template <>
struct InputType<Graph> : PlainType<Graph> {
  static constexpr std::string_view kName = "graph", kLetters = "GH";
  static int size(const Graph& graph) { return graph.order(); }
  static std::string comment(const Graph& graph);
};

template <class T, class Other>
struct HeldAs {
  using Held = Other;
  static Held held(T x) { return static_cast<Held>(std::move(x)); }
  static T from_held(const Held& x) { return static_cast<T>(x); }
};

template <class T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
struct InputType<T> : HeldAs<T, std::int64_t> {};

template <std::floating_point T>
struct InputType<T> : HeldAs<T, double> {};

template <std::derived_from<Vector> T>
struct InputType<T> : HeldAs<T, Vector> {};

template <>
struct InputType<std::vector<double>> {
  using Held = Vector;
  static Vector held(const std::vector<double>& list);
  static std::vector<double> from_held(const Vector& x);
};

// Null if it has none.
const Graph* first_graph(const Input& input);

// The plain type that files call so. Throws std::invalid_argument if there is none.
const ValueType& plain_type_named(std::string_view name);

}  // namespace lemmacheck
