#include "harness/domain/domain.hpp"

#include <algorithm>
#include <cmath>

namespace lemmacheck {

Specimen& Specimen::graph_part() {
  for (Specimen& part : parts) {
    if (size == 0 && first_graph(part.input) != nullptr) return part.graph_part();
  }
  return *this;
}

int Range::greatest_of(const Sizes& sizes) const {
  const int greatest = std::clamp(largest, sizes.min, is_far ? sizes.reach : sizes.max);
  return sizes.min + static_cast<int>(std::ceil(share * (greatest - sizes.min)));
}

void Domain::write_recipe(const Specimen& specimen, Recipe& recipe) const {
  for (const Value& value : specimen.input) recipe.push_back({"", value});
}

std::optional<Specimen> Domain::from_recipe(RecipeReader& recipe) const {
  std::optional<Input> input = recipe.take(types_);
  if (input && recipe.refit.random != nullptr) input = fitted(std::move(*input), recipe.refit);
  return or_drawn(input ? adopt(std::move(*input)) : std::nullopt, recipe.refit);
}

Recipe Domain::recipe_of(const Specimen& specimen) const {
  Recipe recipe;
  write_recipe(specimen, recipe);
  return recipe;
}

std::optional<Specimen> Domain::refitted(const Domain& other, const Specimen& specimen,
                                         Refit how) const {
  const Recipe recipe = other.recipe_of(specimen);
  RecipeReader reader(recipe, std::move(how));
  return from_recipe(reader);
}

std::optional<Specimen> Domain::confirm(const Input& input, const Recipe& recipe) const {
  if (knows_its_class()) return adopt(input);
  const auto is_it = [&](const std::optional<Specimen>& made) {
    return made && are_the_same(made->input, input);
  };
  RecipeReader reader(recipe);
  if (auto made = recipe.empty() ? std::nullopt : from_recipe(reader); is_it(made)) return made;
  const std::optional<Specimen> adopted = adopt(input);
  if (auto made = adopted ? refitted(*this, *adopted, {}) : std::nullopt; is_it(made)) return made;
  return std::nullopt;
}

std::optional<Specimen> Domain::or_drawn(std::optional<Specimen> specimen, const Refit& how) const {
  if (specimen || !how.is_free) return specimen;
  return draw(*how.random, {});
}

}  // namespace lemmacheck
