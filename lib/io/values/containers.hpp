#pragma once

#include <algorithm>
#include <array>

#include "io/values/input_type.hpp"

// Inputs that are made of other inputs.
namespace lemmacheck {

template <IsInput Item>
struct InputType<std::vector<Item>> {
  static constexpr std::string_view kName = "list", kLetters = "LMN";

  static int size(const std::vector<Item>& list) {
    int size = static_cast<int>(list.size());
    for (const Item& item : list) size = std::max(size, size_of(Value(item)).value_or(0));
    return size;
  }

  static std::vector<NamedValue> split(const std::vector<Item>& list) {
    std::vector<NamedValue> parts;
    parts.reserve(list.size());
    for (const Item& item : list) parts.push_back({"", item});
    return parts;
  }

  static std::optional<Value> joined(const std::vector<NamedValue>& parts) {
    const std::optional<Input> items = converted(parts, {parts.size(), &type_of<Item>()});
    if (!items) return std::nullopt;
    std::vector<Item> list;
    for (const Value& item : *items) list.push_back(item.as<Item>());
    return Value(std::move(list));
  }
};

template <class Tuple>
struct TupleType {
  static constexpr std::string_view kName = "tuple";

  static std::vector<NamedValue> split(const Tuple& tuple) {
    return named_members(tuple, std::array<const char*, 0>());
  }
  static std::optional<Value> joined(const std::vector<NamedValue>& parts) {
    return from_members<Tuple>(parts, [](const auto&... members) { return Tuple{members...}; });
  }
};

template <IsInput... Members>
struct InputType<std::tuple<Members...>> : TupleType<std::tuple<Members...>> {};
template <IsInput First, IsInput Second>
struct InputType<std::pair<First, Second>> : TupleType<std::pair<First, Second>> {};
template <IsInput Item, std::size_t Length>
struct InputType<std::array<Item, Length>> : TupleType<std::array<Item, Length>> {};

// A value with parts, as a file holds it. It prints and saves as the original did, so a program can
// show results whose types it does not know.
struct Composite {
  std::string type;
  std::vector<NamedValue> parts;
  std::string python{};
};

template <>
struct InputType<Composite> {
  static constexpr std::string_view kName = "composite";
  static std::string python(const Composite& x) { return x.python; }
  static std::vector<NamedValue> split(const Composite& x) { return x.parts; }
  static std::optional<Value> joined(const std::vector<NamedValue>& /*parts*/) { return {}; }
};

}  // namespace lemmacheck
