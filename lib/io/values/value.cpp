#include "io/values/value.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/values/containers.hpp"

namespace lemmacheck {
namespace {

// A list, a tuple, or for a struct a dictionary, unless the type has a spelling of its own.
std::string python_expression(const Value& value) {
  if (std::string own = value.type().python(value); !own.empty()) return own;
  std::vector<std::string> items;
  bool has_names = false;
  for (const auto& [name, part] : value.type().parts(value)) {
    has_names = !name.empty();
    items.push_back((has_names ? fmt::format("{:?}: ", name) : "") + python_expression(part));
  }
  if (has_names) return fmt::format("{{{}}}", fmt::join(items, ", "));
  if (type_name(value) == "list") return fmt::format("[{}]", fmt::join(items, ", "));
  return fmt::format("({}{})", fmt::join(items, ", "), items.size() == 1 ? "," : "");
}

bool overlap(const Matrix& a, const Matrix& b) {
  return a.rows() == b.rows() && a.columns() == b.columns() &&
         ((a.midpoint() - b.midpoint()).cwiseAbs().array() <= (a.radius() + b.radius()).array())
             .all();
}

bool is_the_same(const Value& x, const Value& y) {
  if (type_name(x) != type_name(y) || x.type().has_parts() != y.type().has_parts()) return false;
  if (x.type().has_parts()) {
    return std::ranges::equal(x.type().parts(x), y.type().parts(y), is_the_same, &NamedValue::value,
                              &NamedValue::value);
  }
  const Matrix *a = entries_of(x), *b = entries_of(y);
  return (a != nullptr && !a->is_exact() && !b->is_exact() && overlap(*a, *b)) ||
         to_python(x) == to_python(y);
}

}  // namespace

void Value::require(const ValueType& type) const {
  if (type_ != &type)
    throw std::logic_error(fmt::format("{} was taken for {}", type_name(*this), type.name()));
}

std::optional<int> size_of(const Value& value) {
  std::optional<int> size = value.type().size(value);
  if (size || !value.type().has_parts()) return size;
  for (const NamedValue& part : value.type().parts(value))
    size = std::max(size, size_of(part.value));
  return size;
}

int size_of(const Input& input) {
  int largest = 0;
  for (const Value& value : input) largest = std::max(largest, size_of(value).value_or(0));
  return largest;
}

bool has_error_bounds(const Value& value) {
  return has_plain_part(value, [](const Value& part) {
    return entries_of(part) != nullptr && !entries_of(part)->is_exact();
  });
}

std::string_view type_name(const Value& value) {
  const auto* composite = value.get_if<Composite>();
  return composite != nullptr ? std::string_view(composite->type) : value.type().name();
}

std::optional<Value> converted(const Value& value, const ValueType& type) {
  if (&value.type() == &type) return value;
  const auto* composite = value.get_if<Composite>();
  if (composite == nullptr || composite->type != type.name()) return std::nullopt;
  return type.from_parts(composite->parts);
}

std::optional<Input> converted(const std::vector<NamedValue>& parts,
                               const std::vector<const ValueType*>& types) {
  if (parts.size() != types.size()) return std::nullopt;
  Input input;
  input.reserve(parts.size());
  for (const NamedValue& part : parts) {
    std::optional<Value> value = converted(part.value, *types[input.size()]);
    if (!value) return std::nullopt;
    input.push_back(std::move(*value));
  }
  return input;
}

bool are_the_same(const Input& a, const Input& b) { return std::ranges::equal(a, b, is_the_same); }

std::string to_python(const Value& value) {
  const std::string comment = !value.type().has_parts() ? value.type().comment(value)
                              : has_error_bounds(value) ? "the entries are rounded"
                                                        : "";
  return python_expression(value) + (comment.empty() ? "" : "  # " + comment);
}

}  // namespace lemmacheck
