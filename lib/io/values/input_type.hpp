#pragma once

#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <utility>

#include "io/values/value.hpp"

// What a specialisation InputType<T> holds. docs/own-types.md has examples.
//
//   kName                  what files and messages call the type
//   kParts, parts(x)       the names of its parts, and a tuple of them. Each is an input itself.
//   from_parts(parts...)   optional, where T{parts...} does not make it again
//   size(x), python(x), kLetters, generator()                                    all optional
//
// In place of kParts and parts(x), a container has split(x) and joined(parts), and a plain type has
// write(x, entry) and read(entry). A plain type may add comment(x), entries(x) and is_discrete(x).
namespace lemmacheck {

template <class T>
struct UndecayedTuple;
template <class... Members>
struct UndecayedTuple<std::tuple<Members...>> {
  using Decayed = std::tuple<std::remove_cvref_t<Members>...>;
};

// The members of a tuple, under the first of those names or under none.
template <class Tuple, class Names>
std::vector<NamedValue> named_members(const Tuple& tuple, const Names& names) {
  std::vector<NamedValue> parts;
  const auto add = [&]<class Member>(const Member& member) {
    type_of<Member>();  // for its message
    parts.push_back({parts.size() < names.size() ? std::string(names[parts.size()]) : "", member});
  };
  std::apply([&](const auto&... members) { (add(members), ...); }, tuple);
  return parts;
}

// The parts as inputs of those types, if they are just those.
std::optional<Input> converted(const std::vector<NamedValue>& parts,
                               const std::vector<const ValueType*>& types);

// make(members...) of the parts, if they are of the tuple's types.
template <class Tuple, class Make>
std::optional<Value> from_members(const std::vector<NamedValue>& parts, const Make& make) {
  return [&]<std::size_t... I>(std::index_sequence<I...>) -> std::optional<Value> {
    const std::optional<Input> members =
        converted(parts, {&type_of<std::tuple_element_t<I, Tuple>>()...});
    if (!members) return std::nullopt;
    return Value(make((*members)[I].template as<std::tuple_element_t<I, Tuple>>()...));
  }(std::make_index_sequence<std::tuple_size_v<Tuple>>());
}

template <class T>
class ErasedType final : public ValueType {
  using Rules = InputType<T>;
  static constexpr bool kIsStruct = requires { Rules::kParts; };
  static constexpr bool kIsContainer = requires { &Rules::split; };
  static constexpr bool kIsPlain = requires { &Rules::write; };
  static_assert(kIsStruct || kIsContainer || kIsPlain,
                "lemmacheck: an InputType needs kParts and parts(), so that it can be saved");

 public:
  std::string_view name() const override { return Rules::kName; }

  std::string_view letters() const override {
    if constexpr (requires { Rules::kLetters; }) return Rules::kLetters;
    return "XYZ";
  }

  std::optional<int> size(const Value& value) const override {
    if constexpr (requires { &Rules::size; }) return Rules::size(value.as<T>());
    return std::nullopt;
  }

  std::string python(const Value& value) const override {
    if constexpr (requires { &Rules::python; }) return Rules::python(value.as<T>());
    return "";
  }

  bool has_parts() const override { return !kIsPlain; }

  std::vector<NamedValue> parts(const Value& value) const override {
    if constexpr (kIsContainer) return Rules::split(value.as<T>());
    if constexpr (kIsStruct) return named_members(Rules::parts(value.as<T>()), Rules::kParts);
    return {};
  }

  std::optional<Value> from_parts(const std::vector<NamedValue>& parts) const override {
    if constexpr (kIsContainer) return Rules::joined(parts);
    if constexpr (kIsStruct) {
      using Tuple =
          typename UndecayedTuple<decltype(Rules::parts(std::declval<const T&>()))>::Decayed;
      static_assert(std::tuple_size_v<Tuple> == Rules::kParts.size(),
                    "lemmacheck: kParts needs one name for each member of parts()");
      for (std::size_t i = 0; i < parts.size() && i < Rules::kParts.size(); ++i) {
        if (parts[i].name != Rules::kParts[i]) return std::nullopt;
      }
      return from_members<Tuple>(parts, [](const auto&... members) -> T {
        if constexpr (requires { Rules::from_parts(members...); }) {
          return Rules::from_parts(members...);
        } else {
          return T{members...};
        }
      });
    }
    return std::nullopt;
  }

  void write(const Value& value, JsonEntry& entry) const override {
    if constexpr (kIsPlain) Rules::write(value.as<T>(), entry);
  }

  Value read(const JsonEntry& entry) const override {
    if constexpr (kIsPlain) return Rules::read(entry);
    throw std::logic_error("this type is read by its parts");
  }

  std::string comment(const Value& value) const override {
    if constexpr (requires { &Rules::comment; }) return Rules::comment(value.as<T>());
    return "";
  }

  const Matrix* entries(const Value& value) const override {
    if constexpr (requires { &Rules::entries; }) return &Rules::entries(value.as<T>());
    return nullptr;
  }

  bool is_discrete(const Value& value) const override {
    if constexpr (requires { &Rules::is_discrete; }) return Rules::is_discrete(value.as<T>());
    return true;
  }
};

template <class T>
inline constexpr ErasedType<T> kErasedType{};

template <class T>
const ValueType& type_of() {
  static_assert(IsInput<T>,
                "lemmacheck: this type cannot be printed and saved. To make it an input, "
                "specialise lemmacheck::InputType for it, as docs/own-types.md shows");
  if constexpr (IsHeldAsAnother<T>) {
    return type_of<typename InputType<T>::Held>();
  } else {
    return kErasedType<T>;
  }
}

}  // namespace lemmacheck
