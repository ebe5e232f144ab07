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

bool Specimen::has_far_part() const {
  return is_far || std::ranges::any_of(parts, &Specimen::has_far_part);
}

Chapter Chapter::mapped(std::function<std::optional<Specimen>(Specimen, Random&)> function) const {
  Chapter image = *this;
  image.at = [inner = at, function = std::move(function)](std::int64_t place, Random& random) {
    std::optional<Specimen> specimen = inner(place, random);
    return specimen ? function(std::move(*specimen), random) : std::nullopt;
  };
  return image;
}

int Range::greatest_of(const Sizes& sizes) const {
  const int greatest = std::clamp(largest, sizes.min, std::clamp(farthest, sizes.max, sizes.reach));
  return sizes.min + static_cast<int>(std::ceil(share * (greatest - sizes.min)));
}

void Domain::write_recipe(const Specimen& specimen, RecipeWriter& writer) const {
  for (const Value& value : specimen.input) {
    if (auto chart = writer.random != nullptr ? chart_at(value, *writer.random) : std::nullopt)
      writer.charts.emplace_back(writer.recipe.size(), std::move(*chart));
    writer.recipe.push_back({"", value});
  }
}

std::optional<Specimen> Domain::from_recipe(RecipeReader& recipe) const {
  std::optional<Input> input = recipe.take(types_);
  if (input && recipe.refit.random != nullptr) input = fitted(std::move(*input), recipe.refit);
  return or_drawn(input ? adopt(std::move(*input)) : std::nullopt, recipe.refit);
}

Recipe Domain::recipe_of(const Specimen& specimen) const {
  RecipeWriter writer;
  write_recipe(specimen, writer);
  return std::move(writer.recipe);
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
