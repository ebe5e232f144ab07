#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>

#include "io/value.hpp"

// Between the C++ types of claims and generators, and Input.
namespace lemmacheck {

template <class... Members>
struct Types {
  static constexpr int kCount = sizeof...(Members);
  using Tuple = std::tuple<Members...>;

  template <class... Others>
  Types<Members..., Others...> operator+(Types<Others...> /*others*/) const {
    return {};
  }
};

template <class... Members>
Types<Members...> members_of(const std::tuple<Members...>*);
template <class First, class Second>
Types<First, Second> members_of(const std::pair<First, Second>*);
template <class T>
Types<T> members_of(const T*);

// The members of a tuple or pair, or else the type itself.
template <class T>
using MembersOf = decltype(members_of(static_cast<const T*>(nullptr)));

// The alternative of Value that holds a T.
template <class T>
using Stored =
    std::conditional_t<std::is_integral_v<T> || std::is_enum_v<T>, std::int64_t,
                       std::conditional_t<std::is_floating_point_v<T>, double,
                                          std::conditional_t<std::same_as<T, std::vector<double>> ||
                                                                 std::derived_from<T, Vector>,
                                                             Vector, T>>>;

template <class T>
inline constexpr std::size_t kValueIndex =
    []<class... Alternatives>(std::variant<Alternatives...>*) {
      static_assert(
          (std::same_as<Stored<T>, Alternatives> || ...),
          "lemmacheck: an input must be an integer, enum, double, std::string, "
          "std::vector<int>, std::vector<double>, std::vector<Edge>, Vector, Matrix or Graph, "
          "or a std::tuple of those, so that it can be printed and saved");
      std::size_t index = 0;
      static_cast<void>(((std::same_as<Stored<T>, Alternatives> || (++index, false)) || ...));
      return index;
    }(static_cast<Value*>(nullptr));

template <class T>
Value to_value(T value) {
  if constexpr (std::same_as<T, std::vector<double>>) {
    return Vector(Eigen::Map<const Eigen::VectorXd>(value.data(), std::ssize(value)));
  } else {
    return Value(std::in_place_index<kValueIndex<T>>, static_cast<Stored<T>>(std::move(value)));
  }
}

template <class T>
decltype(auto) from_value(const Value& value) {
  const auto& stored = std::get<kValueIndex<T>>(value);
  if constexpr (std::same_as<T, Stored<T>>) {
    return stored;
  } else if constexpr (std::same_as<T, std::vector<double>>) {
    return T(stored.column().midpoint().data(), stored.column().midpoint().data() + stored.size());
  } else {
    return static_cast<T>(stored);
  }
}

// An Input of these values, made out of line: every claim's file would otherwise compile it.
Input input_of(Value* values, std::size_t count);

template <class T>
Input encode(T value) {
  const auto listed = [](auto... members) {
    std::array<Value, sizeof...(members)> values = {to_value(std::move(members))...};
    return input_of(values.data(), values.size());
  };
  if constexpr (std::same_as<MembersOf<T>, Types<T>>) {
    return listed(std::move(value));
  } else {
    return std::apply(listed, std::move(value));
  }
}

// f(members..., rest...) as a function of (Input, rest...).
template <class... Members, class Function>
auto taking_input(Types<Members...> /*types*/, Function function) {
  return [function = std::move(function)](const Input& input, auto&... rest) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return function(from_value<Members>(input[I])..., rest...);
    }(std::index_sequence_for<Members...>());
  };
}

template <class T>
T decode(const Input& input) {
  return taking_input(MembersOf<T>(), [](const auto&... members) { return T(members...); })(input);
}

}  // namespace lemmacheck
