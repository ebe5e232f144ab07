#pragma once

#include <concepts>
#include <tuple>
#include <type_traits>
#include <utility>

#include "io/values/plain_types.hpp"

// Between the C++ types of claims and generators, and Input.
namespace lemmacheck {

using Signature = std::vector<const ValueType*>;

template <class... Members>
struct Types {
  using Tuple = std::tuple<Members...>;

  static Signature signature() { return {&type_of<Members>()...}; }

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

template <class T>
Input encode(T value) {
  const auto listed = [](auto... members) { return Input{Value(std::move(members))...}; };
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
      return function(input[I].template as<Members>()..., rest...);
    }(std::index_sequence_for<Members...>());
  };
}

template <class T>
T decode(const Input& input) {
  return taking_input(MembersOf<T>(), [](const auto&... members) { return T(members...); })(input);
}

}  // namespace lemmacheck
