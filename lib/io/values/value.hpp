#pragma once

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "algorithms/numeric/matrix.hpp"

// The arguments of claims, with their types erased.
namespace lemmacheck {

// A type becomes an input by a specialisation of this: see input_type.hpp.
template <class T>
struct InputType {};

// Integers of every width are held as one type, for example.
template <class T>
concept IsHeldAsAnother = requires { typename InputType<T>::Held; };

template <class T>
concept IsInput = IsHeldAsAnother<T> || requires { InputType<T>::kName; };

class Value;
struct NamedValue;
struct JsonEntry;

// What an InputType says, for code that is compiled once.
class ValueType {
 public:
  virtual std::string_view name() const = 0;
  // The usual names of such inputs.
  virtual std::string_view letters() const = 0;
  virtual std::optional<int> size(const Value& value) const = 0;
  // Empty if it is printed by its parts.
  virtual std::string python(const Value& value) const = 0;

  // A type is made of other inputs, as a list or a struct is, or else it is plain.
  virtual bool has_parts() const = 0;
  virtual std::vector<NamedValue> parts(const Value& value) const = 0;
  // Nothing unless they fit.
  virtual std::optional<Value> from_parts(const std::vector<NamedValue>& parts) const = 0;

  // Of a plain type.
  virtual void write(const Value& value, JsonEntry& entry) const = 0;
  virtual Value read(const JsonEntry& entry) const = 0;
  // What its Python expression leaves out.
  virtual std::string comment(const Value& value) const = 0;
  // Null unless it is an array of numbers.
  virtual const Matrix* entries(const Value& value) const = 0;
  virtual bool is_discrete(const Value& value) const = 0;

 protected:
  ~ValueType() = default;
};

// There is one for each type that is held as itself, so they compare by address.
template <class T>
const ValueType& type_of();

// One argument of a claim. It never changes, so copies share it.
class Value {
 public:
  template <IsInput T>
  // NOLINTNEXTLINE(performance-unnecessary-value-param): most types are moved from.
  Value(T value) : type_(&type_of<T>()) {
    if constexpr (IsHeldAsAnother<T>) {
      held_ = std::make_shared<typename InputType<T>::Held>(InputType<T>::held(std::move(value)));
    } else {
      held_ = std::make_shared<T>(std::move(value));
    }
  }

  const ValueType& type() const { return *type_; }

  // Null unless it is of that type.
  template <class T>
    requires(!IsHeldAsAnother<T>)
  const T* get_if() const {
    return type_ == &type_of<T>() ? static_cast<const T*>(held_.get()) : nullptr;
  }

  // Throws std::logic_error unless it is of that type.
  template <class T>
  decltype(auto) as() const {
    if constexpr (IsHeldAsAnother<T>) {
      return InputType<T>::from_held(as<typename InputType<T>::Held>());
    } else {
      require(type_of<T>());
      return *static_cast<const T*>(held_.get());
    }
  }

 private:
  void require(const ValueType& type) const;

  const ValueType* type_;
  std::shared_ptr<const void> held_;
};

// The arguments of one case, in order.
using Input = std::vector<Value>;

struct NamedValue {
  std::string name;
  Value value;
};

// Its own, or else the greatest among its parts.
std::optional<int> size_of(const Value& value);
// The greatest of those, or 0.
int size_of(const Input& input);

// Whether it is, or has among its parts at any depth, a plain value that meets the predicate.
template <class Predicate>
bool has_plain_part(const Value& value, const Predicate& predicate) {
  if (!value.type().has_parts()) return predicate(value);
  bool has_one = false;
  for (const NamedValue& part : value.type().parts(value))
    has_one = has_one || has_plain_part(part.value, predicate);
  return has_one;
}

// The entries of a vector or matrix; null for any other value.
inline const Matrix* entries_of(const Value& value) { return value.type().entries(value); }
bool has_error_bounds(const Value& value);

std::string_view type_name(const Value& value);
// The value as one of that type, if it is one, or was read from a file as the parts of one.
std::optional<Value> converted(const Value& value, const ValueType& type);

// To the last bit, or where there are error bounds, to within those.
bool are_the_same(const Input& a, const Input& b);

// An expression for Sage, or for NumPy imported as np, that gives the value to the last bit. A
// comment may follow it.
std::string to_python(const Value& value);

}  // namespace lemmacheck
