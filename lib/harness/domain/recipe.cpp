#include "harness/domain/recipe.hpp"

namespace lemmacheck {

std::optional<Input> RecipeReader::take(const Signature& types) {
  Input values;
  values.reserve(types.size());
  for (const ValueType* type : types) {
    std::optional<Value> value =
        is_at_end() ? std::nullopt : converted(recipe_[position_++].value, *type);
    if (!value) return std::nullopt;
    values.push_back(std::move(*value));
  }
  return values;
}

std::optional<int> RecipeReader::take_count(std::string_view name) {
  constexpr std::int64_t kMost = 100'000;
  if (is_at_end() || recipe_[position_].name != name) return std::nullopt;
  const auto* count = recipe_[position_++].value.get_if<std::int64_t>();
  if (count == nullptr || *count < 0 || *count > kMost) return std::nullopt;
  return static_cast<int>(*count);
}

}  // namespace lemmacheck
